import { CircleCheck, Hourglass, MessageSquare, Pencil } from 'lucide-react'
import { lazy, Suspense, useEffect, useRef, useState, type FunctionComponent, type ReactNode } from 'react'
import { useLocation } from 'react-router-dom'
import type { Booking } from '#shared/life/events/events'
import { asksDetails, whyBinding, whyClosed } from '#shared/life/events/terms-rules'
import { PATHS } from '#shared/platform/paths'
import { formatAges } from '#shared/platform/timetable'
import { hasCode } from '../../../lib/errors'
import { useMeQuery, useSignedIn } from '../../../lib/me'
import { useAction, useWrite } from '../../../lib/queries'
import { useNow } from '../../../lib/store'
import { Button, IconButton, LinkButton } from '../../../ui/button'
import { Badge, ErrorBanner, toast } from '../../../ui/states'
import type { BookingDialogProps } from './booking-dialog'
import { Regulars } from './regulars'
import { DOWNLOAD_FAILURE, isFull, slotTitle, type SlotProps } from './slot'
import { PartySummary } from './terms-view'
import './slot-booking.css'

// Forms and their schemas stay out of what a visitor downloads.
const loadDialog = async (): Promise<{ default: FunctionComponent<BookingDialogProps> }> => ({
  default: (await import('./booking-dialog')).BookingDialog,
})
const BookingDialog = lazy(loadDialog)

type Request = Pick<BookingDialogProps, 'members' | 'editing'>

/** A slot's times and seats, with all that the person looking can do about it; or, if `compact`, its button alone. */
export function SlotBooking({ event, slot, compact }: SlotProps & { compact?: boolean }): ReactNode {
  const { pathname } = useLocation()
  const signedIn = useSignedIn()
  const me = useMeQuery()
  const family = me.data?.members ?? []
  const now = useNow()
  const hasEnded = slot.endsAt <= now
  const isOpen = !hasEnded && !event.cancellation
  const group = useRef<HTMLDivElement>(null)
  const hasActed = useRef(false)
  const [dialog, setDialog] = useState<Request>()
  // Downloaded before it is rendered, so that a failure shows here and does not take the page down.
  const open = useAction(async (request: Request) => {
    await loadDialog()
    hasActed.current = true
    setDialog(request)
  })
  const remove = useWrite('DELETE /api/events/{id}/slots/{slotId}/registrations/{memberId}')
  const [leavingId, setLeavingId] = useState<string>()
  const cancel = useAction(async (memberId: string) => {
    hasActed.current = true
    await remove({ params: { id: event.id, slotId: slot.id, memberId } })
    setLeavingId(undefined)
    toast('Inscription annulée')
  })

  const mine = slot.mine ?? []
  const seats = mine.filter(({ isRegular }) => !isRegular)
  const unbooked = family.filter(({ id }) => !mine.some(({ memberId }) => memberId === id))

  // Booking and cancelling remove the button that had the focus: the slot takes it, not the top of the page.
  useEffect(() => {
    if (hasActed.current && !dialog && document.activeElement === document.body)
      group.current?.focus({ preventScroll: true })
  }, [dialog, mine.length])

  function booked({ memberId, status, position }: Booking): ReactNode {
    const members = family.filter(({ id }) => id === memberId)
    const who = family.length > 1 ? `${members[0]?.firstName} : ` : ''
    const participant = slot.participants?.find((each) => each.memberId === memberId)
    // With people waiting behind or a form filled in, a slip of the thumb could not be taken back.
    const asksFirst = isOpen && (slot.waitingCount > (position ?? 0) || asksDetails(event))
    const isBound = status === 'confirmed' && whyBinding(event, slot, now) !== undefined
    const isLeaving = asksFirst && leavingId === memberId
    const onCancel = (): void =>
      asksFirst ? setLeavingId(isLeaving ? undefined : memberId) : void cancel.run(memberId)
    return (
      <li key={memberId} data-tone={status === 'confirmed' ? 'green' : 'yellow'}>
        <span className="with-icon">
          {status === 'confirmed' ? <CircleCheck aria-hidden /> : <Hourglass aria-hidden />}
          {who}
          {status === 'confirmed' ? 'Place réservée' : `En liste d'attente, position ${position}`}
        </span>
        {isOpen && participant && (
          <IconButton
            icon={asksDetails(event) ? Pencil : MessageSquare}
            label={`${who}Modifier ${asksDetails(event) ? "l'inscription" : 'le commentaire'}`}
            onClick={() => void open.run({ members, editing: participant })}
          />
        )}
        {!hasEnded && !isBound && (
          <Button kind="quiet" pending={cancel.pending} onClick={onCancel}>
            {isLeaving ? 'Garder' : 'Annuler'}
          </Button>
        )}
        {isLeaving && (
          <div className="row spread">
            <p role="alert">
              {slot.waitingCount > 0 ? 'La place ira à la personne suivante.' : 'La place sera libérée.'}
            </p>
            <Button kind="quiet" pending={cancel.pending} onClick={() => void cancel.run(memberId)}>
              Céder la place
            </Button>
          </div>
        )}
        {participant && <PartySummary {...participant} />}
      </li>
    )
  }

  function action(): ReactNode {
    if (event.cancellation) return <Badge tone="red">Annulé</Badge>
    if (hasEnded) return <Badge>Terminé</Badge>
    if (hasCode(me.error, 'account_suspended')) return <Badge tone="yellow">Compte suspendu</Badge>
    if (me.data?.status === 'pending') return <Badge tone="yellow">Compte en attente de validation</Badge>
    // A family that is in the group finds trials for its other members on the séance's own page.
    if (seats.length < mine.length && !slot.participants) return null
    if (event.groupId && (!event.openToTrials || isFull(slot)))
      return mine.length === 0 && <Badge>Réservé au groupe</Badge>
    const closed = whyClosed(event, now)
    if (closed) return <p className="muted small">{closed}</p>
    if (!signedIn)
      return (
        <LinkButton to={PATHS.login} state={{ from: pathname }}>
          Se connecter
        </LinkButton>
      )
    if (unbooked.length === 0 || !slot.mine) return null
    return (
      <Button
        kind={isFull(slot) || mine.length > 0 ? 'secondary' : 'primary'}
        pending={open.pending}
        onClick={() => void open.run({ members: unbooked })}
      >
        {event.groupId
          ? 'Faire un essai'
          : isFull(slot)
            ? "Liste d'attente"
            : unbooked[0] === family[0]
              ? "S'inscrire"
              : 'Inscrire un proche'}
      </Button>
    )
  }

  const details = (
    <>
      <div className="slot-summary">
        <div>
          <p className="row">
            <strong>{slotTitle({ event, slot })}</strong>
            {isOpen && isFull(slot) && <Badge tone="red">Complet</Badge>}
          </p>
          <p className="muted small">
            {slot.confirmedCount} / {slot.capacity} participants
            {slot.waitingCount > 0 && `, ${slot.waitingCount} en attente`}
            {formatAges(event) && ` · ${formatAges(event)}`}
          </p>
        </div>
        {action()}
      </div>
      <progress max={slot.capacity} value={slot.confirmedCount} aria-hidden />
      {seats.length > 0 && !event.cancellation && <ul className="slot-mine stack tight">{seats.map(booked)}</ul>}
      <Regulars event={event} slot={slot} />
    </>
  )

  return (
    <div
      ref={group}
      tabIndex={-1}
      className="slot stack tight"
      role="group"
      aria-label={`${event.title}, ${slotTitle({ event, slot })}`}
    >
      {compact ? action() : details}
      {!me.data && !hasCode(me.error, 'account_suspended') && (
        <ErrorBanner
          error={me.error}
          failure="Une erreur est survenue lors du chargement de vos inscriptions."
          onRetry={me.refetch}
        />
      )}
      <ErrorBanner error={cancel.error} failure="Une erreur est survenue lors de l'annulation" />
      <ErrorBanner error={open.error} failure={DOWNLOAD_FAILURE} onRetry={() => location.reload()} />
      <Suspense>
        {dialog && <BookingDialog event={event} slot={slot} {...dialog} onClose={() => setDialog(undefined)} />}
      </Suspense>
    </div>
  )
}
