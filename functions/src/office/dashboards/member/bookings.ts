import { eventKey, hasEnded, toSummary, type BookingRecord, type ClubEvent } from '#life/public'
import type { Caller } from '#people/public'
import { queryPage, type Key } from '#platform/table'
import type { EventSummary } from '#shared/life/events/events'

export const byStart = (a: { startsAt: string }, b: { startsAt: string }): number =>
  a.startsAt.localeCompare(b.startsAt)

/** The events that hold at least the family's `limit` next bookings. */
export async function bookedEventKeys(caller: Caller, now: Date, limit: number): Promise<Key[]> {
  const between: [string, string] = [`BOOKING#${now.toISOString()}`, 'BOOKING#9']
  const pages = await Promise.all(
    caller.account.memberIds.map((id) =>
      queryPage<BookingRecord>({ index: 'gsi3', pk: `MEMBER#${id}`, between }, limit),
    ),
  )
  return pages.flatMap(({ items }) => items.map(({ eventId }) => eventKey(eventId)))
}

/** Each booked slot as its event holding that slot alone. The index only said where to look: the rosters decide. */
export function nextBookings(events: ClubEvent[], caller: Caller, now: Date): EventSummary[] {
  return events
    .map((event) => toSummary(event, caller))
    .flatMap((event) => event.slots.map((slot) => ({ event, slot })))
    .filter(({ slot }) => slot.mine.length > 0 && !hasEnded(slot, now))
    .toSorted((a, b) => byStart(a.slot, b.slot))
    .map(({ event, slot }) => ({ ...event, slots: [slot] }))
}
