import { dueKey, type Due } from '#money/public'
import { namesMember } from '#people/public'
import { leftTo, unchanged, type Checks, type Finding, type Snapshot } from '#platform/checks'
import type { Item } from '#platform/table'
import type { Write } from '#platform/writes'
import { totalOf } from '#shared/life/events/terms-rules'
import {
  everyoneOn,
  fillSeats,
  hasEnded,
  seatsTaken,
  seatsToPay,
  type BookingRecord,
  type ClubEvent,
  type Slot,
} from './model'
import { bookingKey, eventKey, insertEvent, putBooking } from './store'

const slotOf = (club: Snapshot, { eventId, slotId }: BookingRecord): Slot | undefined =>
  club.at<ClubEvent>(eventKey(eventId))?.slots.find(({ id }) => id === slotId)

function* seats(club: Snapshot): Iterable<Finding> {
  for (const about of club.all<ClubEvent>('event'))
    for (const slot of about.slots) {
      const { id, capacity } = slot
      const everyone = everyoneOn(slot)
      if (seatsTaken(slot) > capacity)
        yield { about, problem: `seats ${seatsTaken(slot)} in ${id}, of ${capacity} seats` }
      if (new Set(everyone).size < everyone.length) yield { about, problem: `lists someone twice in ${id}` }
      if (fillSeats(about, slot, club.now).promoted.length > 0)
        yield { about, problem: `has a queue in ${id}, and a free seat` }
      for (const memberId of everyone) yield* namesMember(club, about, memberId, { outlives: hasEnded(slot, club.now) })
    }
}

/** Each seat that has a price has its due, and no other due of the event stands. */
function* seatDues(club: Snapshot): Iterable<Finding> {
  for (const about of club.all<ClubEvent>('event').filter(({ dueIds }) => dueIds)) {
    const seated = seatsToPay(about, club.where<BookingRecord>('booking', 'eventId', about.id))
    const prices = new Map(seated.map(({ record }) => [record.dueId, totalOf(record.party)]))
    for (const id of about.dueIds ?? []) {
      const [cents, asked] = [prices.get(id) ?? 0, club.at<Due>(dueKey(id))?.amountCents ?? 0]
      if (cents !== asked)
        yield {
          about,
          problem: `has a seat of ${cents} cents, and ${id} asks for ${asked}`,
          ...leftTo(club, { kind: 'settle-seats', eventId: about.id }),
        }
    }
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

export const checks: Checks = {
  entities: { event: insertEvent, booking: bookingItem },
  checks: { seats, bookings, 'seat-dues': seatDues },
}
