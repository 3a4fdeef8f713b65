import * as z from 'zod'
import { eventInput, type EventSummary } from '#shared/life/events/events'
import { addDays, toInstant, toLocal } from '#shared/platform/time'

/** An event as its form holds it: times as a Paris clock shows them, whatever the device's zone. */
export interface EventDraft {
  title: string
  typeId: string
  startsAt: string
  endsAt: string
  location: string | null
  description: string | null
  slots: SlotDraft[]
}

interface SlotDraft {
  id?: string
  name?: string | null
  startsAt: string
  endsAt: string
  capacity: number | ''
}

export const isComplete = (local: string): boolean => /^(19|2\d)\d\d-\d\d-\d\dT\d\d:\d\d/.test(local)

function convert<Timed extends { startsAt: string; endsAt: string }>(
  timed: Timed,
  to: (time: string) => string,
): Timed {
  return { ...timed, startsAt: to(timed.startsAt), endsAt: to(timed.endsAt) }
}

const fromLocal = (local: string): string => (isComplete(local) ? toInstant(local) : local)

/** An end at 00:00 on the day of the start is the midnight that ends that day. */
function toInstants<Timed extends { startsAt: string; endsAt: string }>(timed: Timed): Timed {
  const day = timed.startsAt.slice(0, 10)
  const isMidnight = isComplete(timed.startsAt) && timed.endsAt === `${day}T00:00` && timed.endsAt < timed.startsAt
  return convert(isMidnight ? { ...timed, endsAt: `${addDays(day, 1)}T00:00` } : timed, fromLocal)
}

export const eventDraft = z.preprocess(
  (draft: EventDraft) => ({ ...toInstants(draft), slots: draft.slots.map(toInstants) }),
  eventInput,
)

export function blankDraft(location = ''): EventDraft {
  return { title: '', typeId: '', startsAt: '', endsAt: '', location, description: '', slots: [] }
}

export const toDraft = (event: EventSummary): EventDraft => ({
  ...convert(event, toLocal),
  slots: event.slots.map((slot) => convert(slot, toLocal)),
})

const weekAfter = (instant: string): string => toLocal(instant).replace(/^[^T]+/, (day) => addDays(day, 7))

export const copyDraft = (event: EventSummary): EventDraft => ({
  ...convert(event, weekAfter),
  slots: event.slots.map(({ id, ...slot }) => convert(slot, weekAfter)),
})
