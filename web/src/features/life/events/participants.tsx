import type { ReactNode } from 'react'
import type { Participant, Person } from '#shared/life/events/events'
import { plural } from '#shared/platform/format'
import { Badge } from '../../../ui/states'

export function PersonName({ name, isAdmin }: Person): ReactNode {
  return (
    <span>
      {name} {isAdmin && <Badge tone="purple">Admin</Badge>}
    </span>
  )
}

function Roster({ title, people }: { title: string; people: Participant[] }): ReactNode {
  return (
    <div className="stack tight">
      <h3 className="roster-title">{title}</h3>
      <ol className="roster" aria-label={title}>
        {people.map((person) => (
          <li key={person.memberId}>
            <span className="roster-mark" data-tone={person.position ? 'yellow' : 'green'} aria-hidden>
              {person.position ?? [...person.name][0]}
            </span>
            <div>
              <PersonName {...person} />
              {person.guestCount && <p className="muted small">Avec {plural(person.guestCount, 'invité')}</p>}
              {person.comment && <p className="muted small lines">{person.comment}</p>}
            </div>
          </li>
        ))}
      </ol>
    </div>
  )
}

export function Participants({ participants }: { participants: Participant[] }): ReactNode {
  const confirmed = participants.filter(({ status }) => status === 'confirmed')
  const waiting = participants.filter(({ status }) => status === 'waiting')
  if (participants.length === 0) return <p className="muted">Personne n'est encore inscrit.</p>
  return (
    <>
      <Roster title="Participants" people={confirmed} />
      {waiting.length > 0 && <Roster title="Liste d'attente" people={waiting} />}
    </>
  )
}
