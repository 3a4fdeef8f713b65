import { Plus } from 'lucide-react'
import type { ReactNode } from 'react'
import { Link } from 'react-router-dom'
import type { EventSummary } from '#shared/events'
import { capitalize, formatSpan, parisDate } from '#shared/format'
import type { MyTeam } from '#shared/lineups'
import { useAction } from '../../lib/action'
import { useHolds } from '../../lib/me'
import { useNow } from '../../lib/now'
import { useList, useWrite } from '../../lib/queries'
import { ErrorBanner } from '../../ui/banner'
import { IconButton } from '../../ui/button'
import { Dialog } from '../../ui/dialog'
import { Loaded, Skeleton } from '../../ui/states'
import { toast } from '../../ui/toast'

export function AddMatchDialog({ team, onClose }: { team: MyTeam; onClose: () => void }): ReactNode {
  const now = useNow()
  const isCoach = useHolds('coach')
  const events = useList('GET /api/events', { query: { from: parisDate(now) } })
  const enter = useWrite('PUT /api/teams/{id}/matches/{eventId}')
  const { run, pending, error } = useAction(async (eventId: string) => {
    await enter({ params: { id: team.id, eventId } })
    toast('Rencontre ajoutée')
    onClose()
  })

  function choices(all: EventSummary[]): ReactNode {
    const offered = all.filter(
      ({ id, typeId, cancellation, endsAt }) =>
        typeId === 'match' && !cancellation && endsAt > now && !team.matches.some((match) => match.id === id),
    )
    if (offered.length === 0) return <p>Le calendrier ne compte aucun autre match à venir.</p>
    return (
      <ul className="ruled" aria-label="Matchs du calendrier">
        {offered.map((event) => (
          <li key={event.id}>
            <div>
              {event.title}
              <p className="muted small">{capitalize(formatSpan(event))}</p>
            </div>
            <IconButton
              icon={Plus}
              label={`Ajouter ${event.title}`}
              disabled={pending}
              onClick={() => void run(event.id)}
            />
          </li>
        ))}
      </ul>
    )
  }

  return (
    <Dialog title="Ajouter une rencontre" onClose={onClose}>
      <p className="muted">
        Choisissez un match du calendrier : un email demandera aux joueurs s'ils sont disponibles.
      </p>
      <ErrorBanner error={error} failure="Une erreur est survenue lors de l'ajout de la rencontre" />
      <Loaded
        query={events}
        failure="Une erreur est survenue lors du chargement du calendrier."
        skeleton={<Skeleton height="3rem" />}
      >
        {choices}
      </Loaded>
      <p className="muted small">
        Il en manque un ?{' '}
        {isCoach ? (
          <Link to="/admin/events">Créez un événement de type Match.</Link>
        ) : (
          "Demandez à un entraîneur ou à un administrateur de l'ajouter au calendrier."
        )}
      </p>
    </Dialog>
  )
}
