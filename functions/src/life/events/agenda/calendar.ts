import ical, { ICalEventStatus, type ICalEventData } from 'ical-generator'
import { env } from '#platform/env'
import type { Span } from '#shared/platform/format'
import { PATHS } from '#shared/platform/paths'
import type { ClubEvent } from '../model'

/** How often a subscribed calendar is asked to look again. Most look less often. */
const REFRESH_SECONDS = 3600

export interface Entry extends Span {
  /** The same for as long as the entry exists, which is how a calendar knows to update it. */
  id: string
  event: ClubEvent
  title: string
  /** Said before the event's own description. */
  notes: string[]
  isTentative: boolean
}

export const wholeEvent = (event: ClubEvent): Entry => ({ ...event, event, notes: [], isTentative: false })

function toEventData({ id, event, title, notes, isTentative, startsAt, endsAt }: Entry, now: Date): ICalEventData {
  const { cancellation } = event
  const url = `${env('SITE_URL')}${PATHS.events}/${event.id}`
  const standing = isTentative ? ICalEventStatus.TENTATIVE : ICalEventStatus.CONFIRMED
  return {
    id: `${id}@volant`,
    // Not the version: leaving the waiting list changes an entry too.
    sequence: event.revision,
    stamp: now,
    start: new Date(startsAt),
    end: new Date(endsAt),
    // Some calendars do not show the status.
    summary: cancellation ? `Annulé : ${title}` : title,
    status: cancellation ? ICalEventStatus.CANCELLED : standing,
    location: event.location,
    description: [cancellation && `Motif : ${cancellation.reason}`, ...notes, event.description, url]
      .filter(Boolean)
      .join('\n\n'),
    url,
  }
}

/** With a `name`, a calendar to subscribe to; without, entries to add to one's own. */
export function toCalendar(entries: Entry[], now: Date, name?: string): string {
  const calendar = ical({
    prodId: { company: 'Volant', product: 'Volant', language: 'FR' },
    events: entries.map((entry) => toEventData(entry, now)),
    ...(name && { name, ttl: REFRESH_SECONDS }),
  })
  return `${calendar.toString()}\r\n`
}
