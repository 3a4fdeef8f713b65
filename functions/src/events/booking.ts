import { actsFor, type Caller } from '#core/caller'
import { conflict, forbidden, notFound, Refusal } from '#core/errors'
import { newId } from '#core/ids'
import { notify } from '#core/outbox'
import { goesThrough, optimistically, Outdated, transact, tryTransact, type Write } from '#core/writes'
import { EVENT_LIMITS, type BookingStatus } from '#shared/events'
import { holds } from '#shared/roles'
import { assertMayBook } from '../memberships/booking'
import { bookingsOf, everyoneOn, fillSeats, hasEnded, isAhead, type ClubEvent, type Slot } from './model'
import { bookingRemoved, seatGranted } from './notices'
import {
  getEventAndSettings,
  joinRoster,
  prepareBooking,
  removeBooking,
  replaceEvent,
  setComment,
  withdrawBooking,
  type BookingRef,
} from './store'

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

/** The places that a newcomer may take, best first. */
function openPlaces(slot: Slot, waitlist: boolean): BookingStatus[] {
  if (slot.confirmed.length < slot.capacity) return waitlist ? ['confirmed', 'waiting'] : ['confirmed']
  if (!waitlist) throw conflict('slot_full', "Ce créneau est complet. Vous pouvez rejoindre la liste d'attente.")
  if (slot.waiting.length >= EVENT_LIMITS.waitingPerSlot)
    throw conflict('waitlist_full', "Ce créneau et sa liste d'attente sont complets.")
  return ['waiting']
}

interface BookingRequest {
  comment?: string | null
  waitlist: boolean
  /** Staff may seat anyone, for a trial. */
  byStaff: boolean
  /** Applies the write that counts, with its audit line if it needs one. */
  apply: (write: Write) => Promise<unknown>
}

/**
 * Booking again keeps the seat or the place in the queue, and changes the comment if one is given.
 *
 * DynamoDB refuses transactions that overlap on an item, but queues lone writes. So that a rush is served at once, the
 * record is written first, on its own, and one conditional write on the roster then makes the booking.
 */
export async function book(booking: BookingRef, request: BookingRequest, now: Date): Promise<BookingStatus> {
  const { comment, waitlist, byStaff, apply } = request
  const { eventId, slotId, memberId } = booking
  const requestId = newId('req')
  const state = { isPrepared: false, isOnRoster: false }

  async function attempt(): Promise<BookingStatus> {
    const { event, settings } = await getEventAndSettings(eventId)
    const slot = slotOf(event, slotId)
    const held = bookingsOf(slot).find((each) => each.memberId === memberId)
    state.isOnRoster = held !== undefined
    if (event.cancellation) throw conflict('event_cancelled', 'Cet événement est annulé.')
    if (hasEnded(slot, now)) throw conflict('slot_past', 'Ce créneau est terminé.')
    if (held) {
      if (comment !== undefined) await apply(setComment(booking, comment))
      return held.status
    }

    const places = openPlaces(slot, waitlist)
    if (settings.bookingNeedsMembership && !byStaff) await assertMayBook(memberId, slot.startsAt)
    const record = { ...booking, comment: comment ?? null, bookedAt: now.toISOString() }
    await transact([prepareBooking(record, slot, requestId)])
    state.isPrepared = true
    for (const status of places) if (await goesThrough(apply(joinRoster(event, slot, memberId, status)))) return status
    throw new Outdated()
  }

  try {
    return await optimistically(attempt)
  } catch (error) {
    // After any other failure, the roster may have been written all the same.
    const isRefused = error instanceof Refusal && error.status < 500 && !state.isOnRoster
    if (isRefused && state.isPrepared) await tryTransact([withdrawBooking(booking, requestId)])
    throw error
  }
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
