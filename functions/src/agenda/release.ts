import { conflict, notFound } from '#core/errors'
import { byId } from '#core/lists'
import { getMembers } from '#core/people'
import type { Write } from '#core/writes'
import type { RemindedSeat } from '#shared/agenda'
import { cancel } from '../events/booking'
import { everyoneOn, hasEnded, type ClubEvent, type Slot } from '../events/model'
import { findEvents, getEvent, type BookingRef } from '../events/store'

function stateOf(event: ClubEvent, slot: Slot, memberId: string, now: Date): RemindedSeat['state'] {
  if (event.cancellation) return 'cancelled'
  if (!everyoneOn(slot).includes(memberId)) return 'released'
  return hasEnded(slot, now) ? 'ended' : 'held'
}

/** Where each seat stands now. Those whose slot is gone are left out. */
export async function describeSeats(seats: BookingRef[], now: Date): Promise<RemindedSeat[]> {
  const [events, members] = await Promise.all([
    findEvents(seats.map(({ eventId }) => eventId)).then(byId),
    getMembers(seats.map(({ memberId }) => memberId)),
  ])
  return seats.flatMap((seat) => {
    const [event, member] = [events.get(seat.eventId), members.get(seat.memberId)]
    const slot = event?.slots.find(({ id }) => id === seat.slotId)
    if (!event || !slot || !member) return []
    const state = stateOf(event, slot, member.id, now)
    return { ...seat, ...slot, title: event.title, firstName: member.firstName, state }
  })
}

/** The link reaches only the seats that its mail named. */
export async function release(reminded: BookingRef[], seat: BookingRef, now: Date): Promise<Write[]> {
  const isNamed = reminded.some(
    ({ eventId, slotId, memberId }) => eventId === seat.eventId && slotId === seat.slotId && memberId === seat.memberId,
  )
  if (!isNamed) throw notFound('Ce lien ne concerne pas cette inscription.')
  const event = await getEvent(seat.eventId)
  if (event.slots.some((slot) => slot.id === seat.slotId && hasEnded(slot, now)))
    throw conflict('slot_past', 'Ce créneau est terminé.')
  return cancel(event, seat, now)
}
