import { useState, type ReactNode } from 'react'
import type { EventDetail } from '#shared/events'
import { useAction } from '../../lib/action'
import { useWrite } from '../../lib/queries'
import { Banner, ErrorBanner } from '../../ui/banner'
import { Dialog } from '../../ui/dialog'
import { MemberSearch } from '../../ui/people/member-search'

export interface RosterProps {
  event: EventDetail
  slot: EventDetail['slots'][number]
}

/** Stays open, since a coach adds several people in a row. */
export function AddParticipant({ event, slot, onClose }: RosterProps & { onClose: () => void }): ReactNode {
  const book = useWrite('PUT /api/events/{id}/slots/{slotId}/registrations/{memberId}')
  const [done, setDone] = useState<string>()

  const { run, pending, error } = useAction(async (memberId: string, name: string) => {
    setDone(undefined)
    const { status } = await book({ params: { id: event.id, slotId: slot.id, memberId }, body: { waitlist: true } })
    setDone(`${name} : ${status === 'confirmed' ? 'place réservée' : "en liste d'attente"}.`)
  })

  return (
    <Dialog title="Inscrire quelqu'un" onClose={onClose}>
      {slot.confirmedCount >= slot.capacity && (
        <p className="muted">Ce créneau est complet : la personne choisie ira en liste d'attente.</p>
      )}
      <MemberSearch
        action="Inscrire"
        except={slot.participants.map(({ memberId }) => memberId)}
        disabled={pending}
        onChoose={({ id, name }) => void run(id, name)}
      >
        {done && <Banner kind="success">{done}</Banner>}
        <ErrorBanner error={error} failure="Une erreur est survenue lors de l'inscription" />
      </MemberSearch>
    </Dialog>
  )
}
