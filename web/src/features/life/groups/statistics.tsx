import { ChartColumn } from 'lucide-react'
import type { ReactNode } from 'react'
import { Link } from 'react-router-dom'
import type { WeeklySession } from '#shared/life/groups/attendance'
import { capitalize, formatDate, formatHours, formatWeekday, plural } from '#shared/platform/format'
import { ADMIN_PATHS } from '#shared/platform/paths'
import { recentSeasons, seasonAt } from '#shared/platform/season'
import { useRead } from '../../../lib/queries'
import { useNow } from '../../../lib/store'
import { useUrlState } from '../../../lib/url-state'
import { Select } from '../../../ui/control'
import { Empty, Loaded, Skeleton } from '../../../ui/states'
import { Chart, Legend } from './chart'

const percent = new Intl.NumberFormat('fr-FR', { style: 'percent' })
const decimal = new Intl.NumberFormat('fr-FR', { maximumFractionDigits: 1 })
const ratio = (format: Intl.NumberFormat, part: number, whole: number): string =>
  whole > 0 ? format.format(part / whole) : '–'

export function Statistics(): ReactNode {
  const [url, setUrl] = useUrlState()
  const current = seasonAt(useNow())
  const seasons = recentSeasons(current)
  const season = seasons.find((each) => String(each) === url.get('season')) ?? current
  const query = useRead('GET /api/attendance/statistics', { query: { season } })
  return (
    <div className="stack">
      <div className="row spread">
        <div>
          <Select
            aria-label="Saison"
            value={season}
            options={seasons.map((year) => ({ value: String(year), label: `Saison ${year}-${year + 1}` }))}
            onChange={(value) => setUrl({ season: value })}
          />
        </div>
        <Legend />
      </div>
      <Loaded
        query={query}
        failure="Une erreur est survenue lors du chargement de la fréquentation."
        skeleton={<Skeleton layout="grid" height="18rem" />}
      >
        {({ items }) =>
          items.length === 0 ? (
            <Empty icon={ChartColumn} title="Aucune séance n'a eu lieu cette saison">
              Les graphiques se remplissent au fil des séances et des pointages.
            </Empty>
          ) : (
            <div className="attendance-series grid">
              {items.map((series) => (
                <Series key={series.id} series={series} />
              ))}
            </div>
          )
        }
      </Loaded>
    </div>
  )
}

function Series({ series }: { series: WeeklySession }): ReactNode {
  const { title, sessions } = series
  const when = `${capitalize(formatWeekday(series.startsAt))} ${formatHours(series)}`
  const total = (key: 'capacity' | 'booked' | 'present'): number =>
    sessions.reduce((sum, each) => sum + (each[key] ?? 0), 0)
  const ticked = sessions.filter(({ present }) => present !== null).length
  return (
    <section className="card stack" aria-label={`${title}, ${when}`}>
      <header>
        <h2>{title}</h2>
        <p className="muted small">
          {when} · {plural(sessions.length, 'séance')}, {plural(ticked, 'pointée')}
        </p>
      </header>
      <dl className="attendance-figures">
        <div>
          <dt>Présents en moyenne</dt>
          <dd>{ratio(decimal, total('present'), ticked)}</dd>
        </div>
        <div>
          <dt>Remplissage</dt>
          <dd>{ratio(percent, total('booked'), total('capacity'))}</dd>
        </div>
      </dl>
      <Chart
        sessions={sessions}
        label={`Présents, inscrits et places de « ${title} », séance par séance. Les chiffres suivent.`}
      />
      <details className="numbers">
        <summary>Voir les chiffres</summary>
        <table>
          <thead>
            <tr>
              <th scope="col">Séance</th>
              <th scope="col">Présents</th>
              <th scope="col">Inscrits</th>
              <th scope="col">Taux</th>
            </tr>
          </thead>
          <tbody>
            {sessions.map(({ id, startsAt, capacity, booked, present }) => (
              <tr key={id}>
                <th scope="row">
                  <Link to={`${ADMIN_PATHS.attendance}/${id}`}>{formatDate(startsAt)}</Link>
                </th>
                <td>{present ?? '–'}</td>
                <td>
                  {booked} / {capacity}
                </td>
                <td>{ratio(percent, booked, capacity)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </details>
    </section>
  )
}
