import { ArrowLeft, CalendarX2, CheckCheck, UserPlus, Users } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { useParams } from 'react-router-dom'
import type { AttendanceSheet } from '#shared/life/groups/attendance'
import { capitalize, formatSpan, plural } from '#shared/platform/format'
import { ADMIN_PATHS } from '#shared/platform/paths'
import { hasCode } from '../../../lib/errors'
import { useRead } from '../../../lib/queries'
import { Button, LinkButton } from '../../../ui/button'
import { Page } from '../../../ui/page'
import { Banner, Empty, ErrorBanner, Loaded } from '../../../ui/states'
import { AttendeeRow, isExtra } from './attendee-row'
import { useTicking } from './use-ticking'
import { WalkInDialog } from './walk-in-dialog'

export function SheetPage(): ReactNode {
  const { id = '' } = useParams()
  const query = useRead('GET /api/events/{id}/attendance', { params: { id } })

  function screen(): ReactNode {
    if (hasCode(query.error, 'not_found'))
      return (
        <Page title="Séance non trouvée">
          <Empty icon={CalendarX2} title="Elle a peut-être été supprimée." />
        </Page>
      )
    // Once loaded, the sheet tells of a lost signal itself.
    if (query.data) return <Sheet key={id} sheet={query.data} />
    return (
      <Loaded query={query} failure="Une erreur est survenue lors du chargement de la feuille de présence.">
        {() => null}
      </Loaded>
    )
  }

  return (
    <div className="page-column stack tight">
      <div>
        <LinkButton kind="quiet" icon={ArrowLeft} to={ADMIN_PATHS.attendance}>
          Toutes les séances
        </LinkButton>
      </div>
      {screen()}
    </div>
  )
}

function Sheet({ sheet }: { sheet: AttendanceSheet }): ReactNode {
  const ticks = useTicking(sheet.id)
  const [adding, setAdding] = useState(false)
  const people = sheet.people.filter((person) => !isExtra(person) || ticks.isPresent(person))
  const expected = people.filter(({ status, absence }) => (status === 'confirmed' || status === 'picked') && !absence)
  const excused = people.filter((person) => person.absence && !ticks.isPresent(person)).length
  const missing = expected.filter((person) => !ticks.isPresent(person)).map(({ id }) => id)

  return (
    <Page title={sheet.title} lead={capitalize(formatSpan(sheet))}>
      {!sheet.isOpen && (
        <Banner kind={sheet.cancellation ? 'warning' : 'info'}>
          {sheet.cancellation ? 'Cette séance est annulée.' : 'Le pointage ouvre le jour de la séance.'}
        </Banner>
      )}
      <section className="card stack" aria-label="Feuille de présence">
        {people.length === 0 ? (
          <Empty icon={Users} title="Personne n'est inscrit" />
        ) : (
          <ul className="ruled">
            {people.map((person) => (
              <AttendeeRow key={person.id} person={person} ticks={ticks} isOpen={sheet.isOpen} />
            ))}
          </ul>
        )}
        {sheet.isOpen && (
          <div className="actions">
            {expected.length > 0 && (
              <Button icon={CheckCheck} disabled={missing.length === 0} onClick={() => ticks.set(missing, true)}>
                Tous présents
              </Button>
            )}
            <Button kind="primary" icon={UserPlus} onClick={() => setAdding(true)}>
              Ajouter quelqu'un
            </Button>
          </div>
        )}
        {/* Below the list, so that a failure moves no row under the coach's thumb. */}
        <footer className="sheet-footer stack tight">
          <ErrorBanner error={ticks.error} failure="Le pointage n'a pas pu être enregistré." onRetry={ticks.retry} />
          <div className="row spread" role="status">
            <strong>
              {plural(people.filter(ticks.isPresent).length, 'présent')}, {plural(expected.length, 'attendu')}
              {excused > 0 && `, ${plural(excused, 'excusé')}`}
            </strong>
            {ticks.unsaved > 0 && (
              <span className="muted small">{ticks.error ? plural(ticks.unsaved, 'non enregistré') : 'Envoi...'}</span>
            )}
          </div>
        </footer>
      </section>
      {adding && <WalkInDialog sheet={sheet} onClose={() => setAdding(false)} />}
    </Page>
  )
}
