import { eventKey, hasEnded, seancesOfMembers, type BookingRecord } from '#life/public'
import type { Caller, Member } from '#people/public'
import { queryPage, type Key } from '#platform/table'
import type { EventSummary } from '#shared/life/events/events'
import { seasonAt } from '#shared/platform/season'
import { fitsAges } from '#shared/platform/timetable'

/** Few enough that a weekly group does not hide the family's other bookings. */
const SEANCES_PER_GROUP = 3

export const byStart = (a: { startsAt: string }, b: { startsAt: string }): number =>
  a.startsAt.localeCompare(b.startsAt)

/** The events that hold at least the family's `limit` next bookings, and the first séances of its groups. */
export async function bookedEventKeys(
  caller: Caller,
  now: Date,
  limit: number,
): Promise<{ keys: Key[]; hasMore: boolean }> {
  const between: [string, string] = [`BOOKING#${now.toISOString()}`, 'BOOKING#9']
  const { memberIds } = caller.account
  const [seances, ...pages] = await Promise.all([
    seancesOfMembers(memberIds, now.toISOString(), SEANCES_PER_GROUP + 1),
    ...memberIds.map((id) => queryPage<BookingRecord>({ index: 'gsi3', pk: `MEMBER#${id}`, between }, limit)),
  ])
  // All groups stop at the first séance left out, or a gap in one would read as a week off.
  const sorted = seances.toSorted(byStart)
  const end = sorted.findIndex(
    ({ groupId }, index) =>
      sorted.slice(0, index).filter((each) => each.groupId === groupId).length === SEANCES_PER_GROUP,
  )
  const shown = end < 0 ? sorted : sorted.slice(0, end)
  const ids = [...shown.map(({ id }) => id), ...pages.flatMap(({ items }) => items.map(({ eventId }) => eventId))]
  return { keys: ids.map(eventKey), hasMore: end >= 0 }
}

/** Each booked slot as its event holding that slot alone. The index only said where to look: the rosters decide. */
export function nextBookings(events: EventSummary[], now: Date): EventSummary[] {
  return events
    .flatMap((event) => event.slots.map((slot) => ({ event, slot })))
    .filter(({ slot }) => slot.mine.length > 0 && !hasEnded(slot, now))
    .toSorted((a, b) => byStart(a.slot, b.slot))
    .map(({ event, slot }) => ({ ...event, slots: [slot] }))
}

/** Whether someone of the family is expected, or has the age to come. Trials are suggested to newcomers alone. */
export function isForFamily(event: EventSummary, family: Member[], caller: Caller): boolean {
  if (event.slots.some(({ mine }) => mine.length > 0)) return true
  if (event.groupId && !(event.openToTrials && caller.isNewcomer)) return false
  return family.some(({ birthDate }) => fitsAges(event, birthDate, seasonAt(event.startsAt)))
}
