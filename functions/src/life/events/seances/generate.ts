import { holderId, type Caller } from '#people/public'
import { audit } from '#platform/audit'
import { chunks } from '#platform/lists'
import type { Request } from '#platform/serve'
import { getSettings } from '#platform/settings'
import { optimistically, transact } from '#platform/writes'
import type { GenerationInput, seanceRoutes } from '#shared/life/events/seances'
import { addDays, toInstant } from '#shared/platform/time'
import { newEvent } from '../editing'
import type { ClubEvent } from '../model'
import { eventsStarting, findEvents, insertEvent } from '../store'
import { coverageWarning } from './holidays'
import { markExisting, planSessions, type Planned } from './plan'
import { getHolidays } from './store'

const ROUTE = 'POST /api/events/generate'
const PER_TRANSACTION = 90

export async function preview(
  input: GenerationInput,
): Promise<{ sessions: Planned[]; warning?: string; venue: string }> {
  const [{ weeklyTemplate, venue }, holidays, listed] = await Promise.all([
    getSettings(),
    getHolidays(),
    eventsStarting(toInstant(input.from, input.timeZone), toInstant(addDays(input.to, 1), input.timeZone)),
  ])
  const planned = planSessions(weeklyTemplate, input, holidays)
  // The index only suggests ids: it may still list séances removed a moment ago.
  const stored = await findEvents([...planned, ...listed].map(({ id }) => id))
  return {
    sessions: markExisting(planned, stored, weeklyTemplate),
    warning: input.skipHolidays ? coverageWarning(holidays, input) : undefined,
    venue,
  }
}

/**
 * Creates in chunks, each whole or not at all, so that `created` counts this run's own writes even beside another run.
 * After a failure, running again takes up what is left.
 */
export async function generate({
  body,
  caller,
  now,
  commit,
}: Request<typeof ROUTE, (typeof seanceRoutes)[typeof ROUTE], Caller>): Promise<{ created: number; warning?: string }> {
  const { sessions, warning, venue } = await preview(body)

  function toEvent({ id, line, startsAt, endsAt }: Planned): ClubEvent {
    const fields = { title: line.title, typeId: line.typeId, location: venue, description: null, startsAt, endsAt }
    const slots = [{ startsAt, endsAt, capacity: line.capacity }]
    return { ...newEvent({ ...fields, slots }, holderId(caller.account), now), id, templateId: line.id }
  }

  const batches = chunks(sessions.filter(({ status }) => status === 'new').map(toEvent), PER_TRANSACTION)
  let created = 0
  for (const batch of batches)
    created += await optimistically(async () => {
      const taken = new Set((await findEvents(batch.map(({ id }) => id))).map(({ id }) => id))
      const writes = batch.filter(({ id }) => !taken.has(id)).map(insertEvent)
      const line = { at: now.toISOString(), action: ROUTE, actorId: caller.account.id, subjects: [] }
      // `commit` stores the idempotency receipt, which must hold the total: it is for the last chunk alone.
      if (batch === batches.at(-1)) await commit(writes, { created: created + writes.length, warning })
      else if (writes.length > 0) await transact([...writes, audit(line)])
      return writes.length
    })
  return { created, warning }
}
