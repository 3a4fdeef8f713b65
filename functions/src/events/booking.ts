import { actsFor, type Caller } from '#core/caller'
import { conflict, forbidden, notFound } from '#core/errors'
import { notify } from '#core/outbox'
import type { Write } from '#core/writes'
import { EVENT_LIMITS, type BookingStatus } from '#shared/events'
import { holds } from '#shared/roles'
import { assertMayBook } from '../memberships/booking'
import { bookingsOf, everyoneOn, fillSeats, hasEnded, isAhead, type ClubEvent, type Slot } from './model'
import { bookingRemoved, seatGranted } from './notices'
import { joinRoster, removeBooking, replaceEvent, setComment } from './store'

export interface Seat {
  slotId: string
  memberId: string
}

/** Members act for their own; admins and coaches for anyone. */
export function authorize(caller: Caller, memberId: string): { asStaff: boolean } {
  if (actsFor(caller, memberId)) return { asStaff: false }
  if (!holds(caller.roles, 'coach')) throw forbidden('Vous ne pouvez agir que pour vous-même et votre famille.')
  return { asStaff: true }
}

function slotOf(event: ClubEvent, slotId: string): Slot {
  const slot = event.slots.find(({ id }) => id === slotId)
  if (!slot) throw notFound("Ce créneau n'existe plus.")
  return slot
}

/** Staff may seat anyone, for a trial; and a seat already held stays. */
export async function checkMembership(caller: Caller, event: ClubEvent, { slotId, memberId }: Seat): Promise<void> {
  const slot = slotOf(event, slotId)
  if (!holds(caller.roles, 'coach') && !everyoneOn(slot).includes(memberId))
    await assertMayBook(memberId, slot.startsAt)
}

/** Booking again keeps the seat or the place in the queue, and changes the comment if one is given. */
export function book(
  event: ClubEvent,
  { slotId, memberId }: Seat,
  { comment, waitlist }: { comment?: string | null; waitlist: boolean },
  now: Date,
): { writes: Write[]; status: BookingStatus } {
  const slot = slotOf(event, slotId)
  if (event.cancellation) throw conflict('event_cancelled', 'Cet événement est annulé.')
  if (hasEnded(slot, now)) throw conflict('slot_past', 'Ce créneau est terminé.')

  const booking = { eventId: event.id, slotId, memberId }
  const held = bookingsOf(slot).find((each) => each.memberId === memberId)
  if (held) return { status: held.status, writes: comment === undefined ? [] : [setComment(booking, comment)] }

  const isFull = slot.confirmed.length >= slot.capacity
  if (isFull && !waitlist)
    throw conflict('slot_full', "Ce créneau est complet. Vous pouvez rejoindre la liste d'attente.")
  if (isFull && slot.waiting.length >= EVENT_LIMITS.waitingPerSlot)
    throw conflict('waitlist_full', "Ce créneau et sa liste d'attente sont complets.")

  const status = isFull ? 'waiting' : 'confirmed'
  const record = { ...booking, comment: comment ?? null, bookedAt: now.toISOString() }
  return { status, writes: joinRoster(event, slot, record, status) }
}

/** The freed seat changes hands in the same write, so no newcomer can see it free. Cancelling twice does nothing. */
export function cancel(event: ClubEvent, { slotId, memberId }: Seat, now: Date, { asStaff = false } = {}): Write[] {
  const before = slotOf(event, slotId)
  if (!everyoneOn(before).includes(memberId)) return []

  const without = (ids: string[]): string[] => ids.filter((id) => id !== memberId)
  const { slot, promoted } = fillSeats(
    event,
    { ...before, confirmed: without(before.confirmed), waiting: without(before.waiting) },
    now,
  )
  return [
    replaceEvent(event, { ...event, slots: event.slots.map((each) => (each === before ? slot : each)) }),
    removeBooking({ eventId: event.id, slotId, memberId }),
    ...notify(promoted, seatGranted(event, slot)),
    ...notify(asStaff && isAhead(event, slot, now) ? [memberId] : [], bookingRemoved(event, slot)),
  ]
}
