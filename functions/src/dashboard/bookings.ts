import type { Caller } from '#core/caller'
import { getMany, queryPage } from '#core/table'
import type { EventSummary } from '#shared/events'
import { hasEnded, type BookingRecord, type ClubEvent } from '../events/model'
import { eventKey } from '../events/store'
import { toSummary } from '../events/views'

export const byStart = (a: { startsAt: string }, b: { startsAt: string }): number =>
  a.startsAt.localeCompare(b.startsAt)

/** At least the `limit` next slots that the family has booked, each as its event holding that slot alone. */
export async function nextBookings(caller: Caller, now: Date, limit: number): Promise<EventSummary[]> {
  const between: [string, string] = [`BOOKING#${now.toISOString()}`, 'BOOKING#9']
  const pages = await Promise.all(
    caller.account.memberIds.map((id) =>
      queryPage<BookingRecord>({ index: 'gsi3', pk: `MEMBER#${id}`, between }, limit),
    ),
  )
  const records = pages.flatMap(({ items }) => items)
  const events = await getMany<ClubEvent>(records.map(({ eventId }) => eventKey(eventId)))

  // The index only says where to look: the rosters say who is booked.
  return events
    .map((event) => toSummary(event, caller))
    .flatMap((event) => event.slots.map((slot) => ({ event, slot })))
    .filter(({ slot }) => slot.mine.length > 0 && !hasEnded(slot, now))
    .toSorted((a, b) => byStart(a.slot, b.slot))
    .map(({ event, slot }) => ({ ...event, slots: [slot] }))
}
