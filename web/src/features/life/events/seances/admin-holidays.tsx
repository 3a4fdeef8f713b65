import { ArrowLeft, CalendarX2, Pencil, Plus, Trash2, TreePalm, Upload } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { Link } from 'react-router-dom'
import { HOLIDAY_KINDS, type Holiday } from '#shared/life/events/seances'
import { capitalize, formatLongDate, parisDate } from '#shared/platform/format'
import { ADMIN_PATHS } from '#shared/platform/paths'
import { HOLIDAY_REGIONS, SCHOOL_ZONES, type Settings } from '#shared/platform/settings'
import { useHolds } from '../../../../lib/me'
import { partOf, useList, type Loadable } from '../../../../lib/queries'
import { useNow } from '../../../../lib/store'
import { Button, IconButton, LinkButton } from '../../../../ui/button'
import { toOptions } from '../../../../ui/control'
import { DataList, type Column, type Filter } from '../../../../ui/data-list/data-list'
import { Page } from '../../../../ui/page'
import { Badge, Banner, Empty, Loaded } from '../../../../ui/states'
import { ClosureDialog } from './closure-dialog'
import { DeleteHoliday, HolidayDialog } from './holiday-dialog'
import { ImportHolidays } from './holiday-import'

const COLUMNS: Column<Holiday>[] = [
  { key: 'name', label: 'Nom', value: ({ name }) => name },
  {
    key: 'kind',
    label: 'Type',
    value: ({ kind }) => HOLIDAY_KINDS[kind],
    render: ({ kind }) => <Badge tone={kind === 'school' ? 'blue' : 'yellow'}>{HOLIDAY_KINDS[kind]}</Badge>,
  },
  { key: 'from', label: 'Premier jour', type: 'date', value: ({ from }) => from },
  { key: 'to', label: 'Dernier jour', type: 'date', value: ({ to }) => to },
]

type Opened = { name: 'new' | 'import' } | { name: 'edit' | 'delete' | 'seances'; holiday: Holiday }

export function HolidaysPage(): ReactNode {
  const query = useList('GET /api/holidays')
  const place = query.firstPage.data
  const today = parisDate(useNow())
  const [opened, setOpened] = useState<Opened>()
  const [saved, setSaved] = useState<Holiday>()
  const close = (): void => setOpened(undefined)
  const latest = (holiday: Holiday): Holiday => query.data?.find(({ id }) => id === holiday.id) ?? holiday

  const filters: Filter<Holiday>[] = [
    {
      key: 'when',
      label: 'Période',
      initial: 'ahead',
      options: toOptions({ ahead: 'À venir', past: 'Passées' }),
      test: ({ to }, when) => (when === 'past' ? to < today : to >= today),
    },
    {
      key: 'kind',
      label: 'Type de période',
      all: 'Tous les types',
      options: toOptions(HOLIDAY_KINDS),
      test: ({ kind }, wanted) => kind === wanted,
    },
  ]

  return (
    <div className="stack tight">
      <div>
        <LinkButton kind="quiet" icon={ArrowLeft} to={ADMIN_PATHS.groups}>
          Groupes et horaires
        </LinkButton>
      </div>
      <Page
        title="Vacances et fermetures"
        lead="« Générer séances » évite ces dates. Celles qui existent déjà peuvent être annulées ensemble."
        actions={
          <>
            <Button icon={Upload} onClick={() => setOpened({ name: 'import' })}>
              Importer
            </Button>
            <Button kind="primary" icon={Plus} onClick={() => setOpened({ name: 'new' })}>
              Nouvelle période
            </Button>
          </>
        }
      >
        {place && <Place {...place} />}
        <DataList
          name="Vacances et fermetures"
          query={query}
          failure="Une erreur est survenue lors du chargement des vacances."
          columns={COLUMNS}
          filters={filters}
          initialSort="from"
          actions={(holiday) => (
            <>
              {holiday.to >= today && (
                <IconButton
                  icon={CalendarX2}
                  label={`Séances pendant ${holiday.name}`}
                  onClick={() => setOpened({ name: 'seances', holiday })}
                />
              )}
              <IconButton
                icon={Pencil}
                label={`Modifier ${holiday.name}`}
                onClick={() => setOpened({ name: 'edit', holiday })}
              />
              <IconButton
                icon={Trash2}
                label={`Supprimer ${holiday.name}`}
                onClick={() => setOpened({ name: 'delete', holiday })}
              />
            </>
          )}
          empty={
            <Empty icon={TreePalm} title="Aucune période">
              Importez le calendrier scolaire, ou ajoutez une fermeture.
            </Empty>
          }
        />
        <PublicHolidays query={partOf(query.firstPage, ({ publicHolidays }) => publicHolidays)} />
        {opened?.name === 'new' && <HolidayDialog onClose={close} onSaved={setSaved} />}
        {opened?.name === 'edit' && (
          <HolidayDialog holiday={latest(opened.holiday)} onClose={close} onSaved={setSaved} />
        )}
        {opened?.name === 'seances' && <ClosureDialog holiday={opened.holiday} onClose={close} />}
        {saved && !opened && <ClosureDialog holiday={saved} isOffer onClose={() => setSaved(undefined)} />}
        {opened?.name === 'delete' && <DeleteHoliday holiday={opened.holiday} onClose={close} />}
        {opened?.name === 'import' && <ImportHolidays zone={place?.schoolZone} onClose={close} />}
      </Page>
    </div>
  )
}

function Place({ schoolZone, holidayRegion }: Pick<Settings, 'schoolZone' | 'holidayRegion'>): ReactNode {
  const isAdmin = useHolds('admin')
  return (
    <Banner kind={schoolZone ? 'info' : 'warning'}>
      <p>
        {schoolZone ? SCHOOL_ZONES[schoolZone] : "La zone scolaire n'est pas encore choisie"}. Jours fériés :{' '}
        {HOLIDAY_REGIONS[holidayRegion]}.
      </p>
      {isAdmin && <Link to={`${ADMIN_PATHS.settings}?section=holidays`}>Choisir la zone et la région</Link>}
    </Banner>
  )
}

function PublicHolidays({ query }: { query: Loadable<{ day: string; name: string }[]> }): ReactNode {
  return (
    <section className="card stack">
      <div>
        <h2>Prochains jours fériés</h2>
        <p className="muted">Calculés pour chaque année, d'après la région du club.</p>
      </div>
      <Loaded query={query} failure="Une erreur est survenue lors du chargement des jours fériés.">
        {(days) => (
          <ul className="grid">
            {days.map(({ day, name }) => (
              <li key={day + name}>
                {name}
                <p className="muted small">{capitalize(formatLongDate(day))}</p>
              </li>
            ))}
          </ul>
        )}
      </Loaded>
    </section>
  )
}
