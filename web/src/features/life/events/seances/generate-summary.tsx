import type { ReactNode } from 'react'
import type { PlannedSession } from '#shared/life/events/seances'
import { formatDate, formatHours, formatWeekday, plural } from '#shared/platform/format'
import './seances.css'

type Group = [PlannedSession, ...PlannedSession[]]

function groups(sessions: PlannedSession[], keyOf: (session: PlannedSession) => string | undefined): Group[] {
  const found = new Map<string | undefined, Group>()
  for (const session of sessions) {
    const group = found.get(keyOf(session))
    if (group) group.push(session)
    else found.set(keyOf(session), [session])
  }
  return [...found.values()]
}

const datesOf = (group: Group): string => [...new Set(group.map(({ day }) => formatDate(day)))].join(', ')

function Tally({ group, children }: { group: Group; children: ReactNode }): ReactNode {
  return (
    <li>
      <details>
        <summary>
          <span>{children}</span> <strong>{group.length}</strong>
        </summary>
        <p className="muted small">{datesOf(group)}</p>
      </details>
    </li>
  )
}

/** What is created, line by line, and what is skipped, holiday by holiday. Each unfolds into its dates. */
export function PlanSummary({ sessions }: { sessions: PlannedSession[] }): ReactNode {
  const having = (wanted: PlannedSession['status']): PlannedSession[] =>
    sessions.filter(({ status }) => status === wanted)
  const [added, skipped, existing] = [having('new'), having('skipped'), having('exists').length]

  if (sessions.length === 0) return <p className="muted">Les horaires du club ne prévoient rien ces jours-là.</p>
  return (
    <>
      {added.length > 0 && (
        <ul className="tallies" aria-label="Séances à créer">
          {groups(added, ({ templateId }) => templateId).map((group) => (
            <Tally key={group[0].id} group={group}>
              {group[0].title}{' '}
              <span className="muted small">
                · {formatWeekday(group[0].day)} {formatHours(group[0])}
              </span>
            </Tally>
          ))}
        </ul>
      )}
      {skipped.length > 0 && (
        <div>
          <h3>{plural(skipped.length, 'séance évitée', 'séances évitées')}</h3>
          <ul className="tallies" aria-label="Séances évitées">
            {groups(skipped, ({ skippedFor }) => skippedFor).map((group) => (
              <Tally key={group[0].id} group={group}>
                {group[0].skippedFor}
              </Tally>
            ))}
          </ul>
        </div>
      )}
      {existing > 0 && <p className="muted">{plural(existing, 'séance existe déjà', 'séances existent déjà')}.</p>}
    </>
  )
}
