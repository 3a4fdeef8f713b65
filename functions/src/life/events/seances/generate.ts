import { holderId, type Caller } from '#people/public'
import { audit } from '#platform/audit'
import { chunks } from '#platform/lists'
import type { Request } from '#platform/serve'
import { optimistically, transact } from '#platform/writes'
import type { GenerationInput, seanceRoutes } from '#shared/life/events/seances'
import { TIME_ZONE } from '#shared/platform/format'
import { addDays, toInstant } from '#shared/platform/time'
import type { Plan } from '#shared/platform/timetable'
import { getTimetable, timetableUnchanged, type Timetable } from '../../groups/timetable/store'
import { newEvent } from '../editing'
import type { ClubEvent } from '../model'
import { eventsStarting, findEvents, insertEvent } from '../store'
import { coverageWarning } from './holidays'
import { markExisting, planSessions, type Planned } from './plan'
import { getHolidays } from './store'

const ROUTE = 'POST /api/events/generate'
const PER_TRANSACTION = 90

/** Who may come to a plan's séances. */
export function admission(
  groupId: string | undefined,
  { mode, openToTrials, minAge, maxAge }: Plan,
): Pick<ClubEvent, 'groupId' | 'openToTrials' | 'minAge' | 'maxAge'> {
  const group = mode === 'season' ? { groupId, openToTrials } : { groupId: undefined, openToTrials: undefined }
  return { ...group, minAge: minAge ?? undefined, maxAge: maxAge ?? undefined }
}

export function toEvent(
  { id, plan, templateId, groupId, startsAt, endsAt }: Planned,
  venue: string,
  organiserId: string,
  now: Date,
): ClubEvent {
  const fields = {
    title: plan.name,
    typeId: plan.typeId,
    location: plan.location ?? venue,
    description: null,
    startsAt,
    endsAt,
  }
  const slots = [{ startsAt, endsAt, capacity: plan.capacity }]
  return { ...newEvent({ ...fields, slots }, organiserId, now), ...admission(groupId, plan), id, templateId }
}

export async function preview(
  input: GenerationInput,
): Promise<{ sessions: Planned[]; warning?: string; timetable: Timetable }> {
  const [timetable, holidays, listed] = await Promise.all([
    getTimetable(),
    getHolidays(),
    eventsStarting(toInstant(input.from, input.timeZone), toInstant(addDays(input.to, 1), input.timeZone)),
  ])
  const planned = planSessions(timetable.groups, input, holidays)
  // The index only suggests ids: it may still list séances removed a moment ago.
  const stored = await findEvents([...planned, ...listed].map(({ id }) => id))
  return {
    sessions: markExisting(planned, stored, timetable.groups),
    warning: input.skipHolidays ? coverageWarning(holidays, input) : undefined,
    timetable,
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
  // Séances on another clock than the timetable's could not follow it.
  const isCustom = body.timeZone === TIME_ZONE ? undefined : true
  const line = { at: now.toISOString(), action: ROUTE, actorId: caller.account.id, subjects: [] }
  let created = 0
  return optimistically(async () => {
    const { sessions, warning, timetable } = await preview(body)
    const batches = chunks(
      sessions.filter(({ status }) => status === 'new'),
      PER_TRANSACTION,
    )
    for (const batch of batches) {
      const events = batch.map((each) => toEvent(each, timetable.settings.venue, holderId(caller.account), now))
      const writes = [timetableUnchanged(timetable), ...events.map((event) => insertEvent({ ...event, isCustom }))]
      // `commit` stores the idempotency receipt, which must hold the total: it is for the last chunk alone.
      if (batch === batches.at(-1)) await commit(writes, { created: created + batch.length, warning })
      else await transact([...writes, audit(line)])
      created += batch.length
    }
    return { created, warning }
  })
}
