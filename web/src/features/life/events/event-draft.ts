import * as z from 'zod'
import { eventInput, type EventInput, type EventSummary } from '#shared/life/events/events'
import { addDays, toLocal } from '#shared/platform/time'
import { fromLocal, isComplete, termsDraft, toTermsDraft, type TermsDraft } from './terms-draft'

/** An event as its form holds it: times as a Paris clock shows them, whatever the device's zone. */
export interface EventDraft {
  title: string
  typeId: string
  startsAt: string
  endsAt: string
  location: string | null
  description: string | null
  slots: SlotDraft[]
  visibility?: string | null
  terms: TermsDraft
}

interface SlotDraft {
  id?: string
  name?: string | null
  startsAt: string
  endsAt: string
  capacity: number | ''
}

function convert<Timed extends { startsAt: string; endsAt: string }>(
  timed: Timed,
  to: (time: string) => string,
): Timed {
  return { ...timed, startsAt: to(timed.startsAt), endsAt: to(timed.endsAt) }
}

/** An end at 00:00 on the day of the start is the midnight that ends that day. */
function toInstants<Timed extends { startsAt: string; endsAt: string }>(timed: Timed): Timed {
  const day = timed.startsAt.slice(0, 10)
  const isMidnight = isComplete(timed.startsAt) && timed.endsAt === `${day}T00:00` && timed.endsAt < timed.startsAt
  return convert(isMidnight ? { ...timed, endsAt: `${addDays(day, 1)}T00:00` } : timed, fromLocal)
}

export const eventDraft = z.transform((draft: EventDraft, context): EventInput => {
  const { terms: typed, visibility, ...rest } = { ...toInstants(draft), slots: draft.slots.map(toInstants) }
  const [event, terms] = [
    eventInput.safeParse({ ...rest, visibility: visibility || null }),
    termsDraft.safeParse(typed),
  ]
  if (event.success && terms.success) return { ...event.data, terms: terms.data }
  for (const { path, message } of event.error?.issues ?? []) context.addIssue({ code: 'custom', path, message })
  for (const { path, message } of terms.error?.issues ?? [])
    context.addIssue({ code: 'custom', path: ['terms', ...path], message })
  return z.NEVER
})

export function blankDraft(location = ''): EventDraft {
  return {
    title: '',
    typeId: '',
    startsAt: '',
    endsAt: '',
    location,
    description: '',
    slots: [],
    terms: toTermsDraft(),
  }
}

export const toDraft = (event: EventSummary): EventDraft => ({
  ...convert(event, toLocal),
  slots: event.slots.map((slot) => convert(slot, toLocal)),
  terms: toTermsDraft(event.terms),
})

const weekAfter = (instant: string): string => toLocal(instant).replace(/^[^T]+/, (day) => addDays(day, 7))

export const copyDraft = (event: EventSummary): EventDraft => ({
  ...convert(event, weekAfter),
  slots: event.slots.map(({ id, ...slot }) => convert(slot, weekAfter)),
  terms: toTermsDraft(event.terms, 7),
})
