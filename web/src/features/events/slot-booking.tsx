import { CircleCheck, Hourglass, MessageSquare } from 'lucide-react'
import { lazy, Suspense, useState, type ReactNode } from 'react'
import { useLocation } from 'react-router-dom'
import type { Booking } from '#shared/events'
import { formatHours } from '#shared/format'
import { useAction } from '../../lib/action'
import { useMe, useSignedIn } from '../../lib/me'
import { useNow } from '../../lib/now'
import { useWrite } from '../../lib/queries'
import { Badge } from '../../ui/badge'
import { ErrorBanner } from '../../ui/banner'
import { Button, IconButton, LinkButton } from '../../ui/button'
import { toast } from '../../ui/toast'
import type { BookingDialogProps } from './booking-dialog'
import { isFull, type SlotProps } from './slot'
import './slot-booking.css'

// Forms and their schemas stay out of what a visitor downloads.
const BookingDialog = lazy(async () => ({ default: (await import('./booking-dialog')).BookingDialog }))

/** A slot's times and seats, with all that the person looking can do about it. */
export function SlotBooking({ event, slot }: SlotProps): ReactNode {
  const { pathname } = useLocation()
  const signedIn = useSignedIn()
  const family = useMe()?.members ?? []
  const hasEnded = slot.endsAt <= useNow()
  const [dialog, setDialog] = useState<Pick<BookingDialogProps, 'members' | 'editing'>>()
  const remove = useWrite('DELETE /api/events/{id}/slots/{slotId}/registrations/{memberId}')
  const cancel = useAction(async (memberId: string) => {
    await remove({ params: { id: event.id, slotId: slot.id, memberId } })
    toast('Inscription annulée')
  })

  const mine = slot.mine ?? []
  const unbooked = family.filter(({ id }) => !mine.some(({ memberId }) => memberId === id))

  function booked({ memberId, status, position }: Booking): ReactNode {
    const members = family.filter(({ id }) => id === memberId)
    const who = family.length > 1 ? `${members[0]?.firstName} : ` : ''
    const participant = slot.participants?.find((each) => each.memberId === memberId)
    return (
      <li key={memberId} data-tone={status === 'confirmed' ? 'green' : 'yellow'}>
        <span className="with-icon">
          {status === 'confirmed' ? <CircleCheck aria-hidden /> : <Hourglass aria-hidden />}
          {who}
          {status === 'confirmed' ? 'Place réservée' : `En liste d'attente, position ${position}`}
        </span>
        {!hasEnded && participant && (
          <IconButton
            icon={MessageSquare}
            label={`${who}Modifier le commentaire`}
            onClick={() => setDialog({ members, editing: participant })}
          />
        )}
        {!hasEnded && (
          <Button kind="quiet" pending={cancel.pending} onClick={() => void cancel.run(memberId)}>
            Annuler
          </Button>
        )}
      </li>
    )
  }

  function action(): ReactNode {
    if (hasEnded) return <Badge>Terminé</Badge>
    if (!signedIn)
      return (
        <LinkButton to="/login" state={{ from: pathname }}>
          Se connecter
        </LinkButton>
      )
    if (unbooked.length === 0 || !slot.mine) return null
    return (
      <Button
        kind={isFull(slot) || mine.length > 0 ? 'secondary' : 'primary'}
        onClick={() => setDialog({ members: unbooked })}
      >
        {isFull(slot) ? "Liste d'attente" : mine.length > 0 ? 'Inscrire un proche' : "S'inscrire"}
      </Button>
    )
  }

  return (
    <div className="slot stack tight" role="group" aria-label={`${event.title}, ${formatHours(slot)}`}>
      <div className="slot-summary">
        <div>
          <p className="row">
            <strong>{formatHours(slot)}</strong>
            {isFull(slot) && <Badge tone="red">Complet</Badge>}
          </p>
          <p className="muted small">
            {slot.confirmedCount} / {slot.capacity} participants
            {slot.waitingCount > 0 && `, ${slot.waitingCount} en attente`}
          </p>
        </div>
        {action()}
      </div>
      <progress max={slot.capacity} value={slot.confirmedCount} aria-hidden />
      {mine.length > 0 && <ul className="slot-mine stack tight">{mine.map(booked)}</ul>}
      <ErrorBanner error={cancel.error} failure="Une erreur est survenue lors de l'annulation" />
      <Suspense>
        {dialog && <BookingDialog event={event} slot={slot} {...dialog} onClose={() => setDialog(undefined)} />}
      </Suspense>
    </div>
  )
}
