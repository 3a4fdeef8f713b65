import { UserPlus } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import type { EventDetail } from '#shared/events'
import { fullName, matches } from '#shared/format'
import { useAction } from '../../lib/action'
import { useList, useWrite } from '../../lib/queries'
import { Banner, ErrorBanner } from '../../ui/banner'
import { IconButton } from '../../ui/button'
import { Dialog } from '../../ui/dialog'
import { SearchBox } from '../../ui/search-box'
import { Loaded, Skeleton } from '../../ui/states'

const SHOWN = 6

export interface RosterProps {
  event: EventDetail
  slot: EventDetail['slots'][number]
}

/** Stays open, since a coach adds several people in a row. */
export function AddParticipant({ event, slot, onClose }: RosterProps & { onClose: () => void }): ReactNode {
  const members = useList('GET /api/members', { query: {} })
  const book = useWrite('PUT /api/events/{id}/slots/{slotId}/registrations/{memberId}')
  const [search, setSearch] = useState('')
  const [done, setDone] = useState<string>()

  const { run, pending, error } = useAction(async (memberId: string, name: string) => {
    setDone(undefined)
    const { status } = await book({ params: { id: event.id, slotId: slot.id, memberId }, body: { waitlist: true } })
    setDone(`${name} : ${status === 'confirmed' ? 'place réservée' : "en liste d'attente"}.`)
  })

  function choices(all: NonNullable<typeof members.data>): ReactNode {
    const found = all
      .map((member) => ({ id: member.id, name: fullName(member) }))
      .filter(({ id, name }) => matches(search, name) && !slot.participants.some(({ memberId }) => memberId === id))
      .toSorted((a, b) => a.name.localeCompare(b.name, 'fr'))
    if (found.length === 0) return <p className="muted">Aucun autre membre ne correspond.</p>
    return (
      <>
        <ul className="ruled" aria-label="Membres">
          {found.slice(0, SHOWN).map(({ id, name }) => (
            <li key={id}>
              <div>{name}</div>
              <IconButton
                icon={UserPlus}
                label={`Inscrire ${name}`}
                disabled={pending}
                onClick={() => void run(id, name)}
              />
            </li>
          ))}
        </ul>
        {found.length > SHOWN && <p className="muted small">Et {found.length - SHOWN} de plus : tapez un nom.</p>}
      </>
    )
  }

  return (
    <Dialog title="Inscrire quelqu'un" onClose={onClose}>
      {slot.confirmedCount >= slot.capacity && (
        <p className="muted">Ce créneau est complet : la personne choisie ira en liste d'attente.</p>
      )}
      <SearchBox value={search} placeholder="Rechercher un membre" onChange={setSearch} />
      {done && <Banner kind="success">{done}</Banner>}
      <ErrorBanner error={error} failure="Une erreur est survenue lors de l'inscription" />
      <Loaded
        query={members}
        failure="Une erreur est survenue lors du chargement des membres."
        skeleton={<Skeleton height="2.5rem" />}
      >
        {choices}
      </Loaded>
    </Dialog>
  )
}
