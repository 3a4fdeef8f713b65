import { namesMember } from '#people/public'
import { leftTo, unchanged, type Checks, type Finding, type Snapshot } from '#platform/checks'
import type { Item } from '#platform/table'
import type { Write } from '#platform/writes'
import { everyoneOn, hasEnded, isAhead, type BookingRecord, type ClubEvent, type Slot } from './model'
import { bookingKey, eventKey, insertEvent, putBooking } from './store'

const slotOf = (club: Snapshot, { eventId, slotId }: BookingRecord): Slot | undefined =>
  club.at<ClubEvent>(eventKey(eventId))?.slots.find(({ id }) => id === slotId)

function* seats(club: Snapshot): Iterable<Finding> {
  for (const about of club.all<ClubEvent>('event'))
    for (const slot of about.slots) {
      const { id, capacity, confirmed, waiting } = slot
      const everyone = everyoneOn(slot)
      if (confirmed.length > capacity)
        yield { about, problem: `seats ${confirmed.length} in ${id}, of ${capacity} seats` }
      if (new Set(everyone).size < everyone.length) yield { about, problem: `lists someone twice in ${id}` }
      if (waiting.length > 0 && confirmed.length < capacity && isAhead(about, slot, club.now))
        yield { about, problem: `has a queue in ${id}, and a free seat` }
      for (const memberId of everyone) yield* namesMember(club, about, memberId, { outlives: hasEnded(slot, club.now) })
    }
}

/** The roster is the fact. A booking item that is on no roster was left by a failed request, and means nothing. */
function* bookings(club: Snapshot): Iterable<Finding> {
  for (const event of club.all<ClubEvent>('event'))
    for (const slot of event.slots)
      for (const memberId of everyoneOn(slot)) {
        const record = { eventId: event.id, slotId: slot.id, memberId, comment: null, bookedAt: event.createdAt }
        const about = bookingKey(record)
        if (!club.at(about))
          yield { about, problem: 'is missing', repair: [putBooking(record, slot), unchanged(event, event)] }
      }

  for (const about of club.all<BookingRecord>('booking'))
    if (!slotOf(club, about))
      yield { about, problem: 'has lost its slot', ...leftTo(club, { kind: 'tidy-bookings', eventId: about.eventId }) }
}

function bookingItem(booking: BookingRecord & Item, club: Snapshot): Write | undefined {
  const slot = slotOf(club, booking)
  return slot && !club.awaits({ kind: 'tidy-bookings', eventId: booking.eventId })
    ? putBooking(booking, slot)
    : undefined
}

export const checks: Checks = { entities: { event: insertEvent, booking: bookingItem }, checks: { seats, bookings } }
