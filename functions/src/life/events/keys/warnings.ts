import { adminMemberIds, notify } from '#people/public'
import { chunks } from '#platform/lists'
import { insert, optimistically, put, transact, type Write } from '#platform/writes'
import { WARNING_DAYS } from '#shared/life/events/keyholders'
import { parisDate } from '#shared/platform/format'
import { addDays } from '#shared/platform/time'
import type { ClubEvent } from '../model'
import { givenBack, nobodyOpens } from './notices'
import { openerOf, toOpen } from './openings'
import { getKeyholders, notYetWarnedOf, warningItem } from './store'

const PER_MAIL = 90

/** Tells admins of each séance, from a day to three days later, that nobody opens and that they have not heard of. */
export function warnOfUnopened(day: string, now: Date): Promise<void> {
  return optimistically(async () => {
    const holders = await getKeyholders()
    if (holders.memberIds.length === 0) return
    const events = await toOpen(day, addDays(day, WARNING_DAYS), now)
    const unopened = await notYetWarnedOf(events.filter((event) => !openerOf(event, holders)))
    for (const chunk of chunks(unopened, PER_MAIL))
      await transact([
        ...chunk.map((event) => insert(warningItem(event))),
        ...notify(await adminMemberIds(), nobodyOpens(chunk)),
      ])
  })
}

/** A séance given back after its warning was due cannot wait for the next one. */
export async function warnIfNear(event: ClubEvent, opener: { id: string; name: string }, now: Date): Promise<Write[]> {
  if (event.cancellation || parisDate(event.startsAt) > addDays(parisDate(now), WARNING_DAYS)) return []
  const others = (await adminMemberIds()).filter((id) => id !== opener.id)
  return others.length > 0 ? [put(warningItem(event)), ...notify(others, givenBack(event, opener.name))] : []
}
