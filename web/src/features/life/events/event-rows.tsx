import { CircleCheck, Hourglass } from 'lucide-react'
import type { ReactNode } from 'react'
import { Link } from 'react-router-dom'
import type { EventSummary } from '#shared/life/events/events'
import { EVENT_TYPES } from '#shared/platform/event-types'
import {
  formatDate,
  formatDays,
  formatHours,
  formatMonth,
  formatWeekday,
  isOneDay,
  plural,
} from '#shared/platform/format'
import { PATHS } from '#shared/platform/paths'
import { useMe } from '../../../lib/me'
import { useNow } from '../../../lib/store'
import { Badge } from '../../../ui/states'
import { TYPE_LOOKS } from './event-type'
import { Regulars } from './regulars'
import { SlotBooking } from './slot-booking'
import './event-rows.css'

interface RowOptions {
  /** Gives the times of each event's one slot, not the event's. */
  bySlot?: boolean
  /** Under a day's heading, where the type's icon stands in for the date. */
  undated?: boolean
  /** Gives an event that has one slot its booking button. */
  bookable?: boolean
}

/** Events as a compact list of links, each saying where the family stands, or else how many seats are left. */
export function EventRows({ events, ...options }: { events: EventSummary[] } & RowOptions): ReactNode {
  if (events.length === 0) return null
  return (
    <ul className="event-rows card">
      {events.map((event) => (
        <EventRow key={`${event.id} ${event.slots[0]?.id}`} event={event} {...options} />
      ))}
    </ul>
  )
}

function EventRow({ event, bySlot, undated, bookable }: { event: EventSummary } & RowOptions): ReactNode {
  const { tone, icon: Icon } = TYPE_LOOKS[event.typeId]
  const [slot, another] = event.slots
  const span = (bySlot && slot) || event
  return (
    <li data-cancelled={event.cancellation && ''}>
      <span className="event-tile" data-tone={event.cancellation ? 'neutral' : tone}>
        {undated ? (
          <Icon aria-hidden />
        ) : (
          <>
            {formatWeekday(span.startsAt)} <strong>{Number(formatDate(span.startsAt).slice(0, 2))}</strong>{' '}
            {formatMonth(span.startsAt)}
          </>
        )}
      </span>
      <div>
        <Link to={`${PATHS.events}/${event.id}`}>{event.title}</Link>
        <p className="muted small">
          {(bySlot && slot?.name) || EVENT_TYPES[event.typeId].name} ·{' '}
          {isOneDay(span) ? formatHours(span) : formatDays(span)}
        </p>
        <div className="row spread">
          <p className="event-standing small">
            <Standing event={event} />
          </p>
          {bookable && slot && !another && !event.cancellation && <SlotBooking event={event} slot={slot} compact />}
        </div>
        {slot && <Regulars event={event} slot={slot} />}
      </div>
    </li>
  )
}

function Standing({ event }: { event: EventSummary }): ReactNode {
  const family = useMe()?.members ?? []
  const now = useNow()
  if (event.cancellation) return <Badge tone="red">Annulé</Badge>

  const labels = new Map<string, boolean>()
  const mine = event.slots.flatMap((slot) => slot.mine)
  for (const { memberId, position } of mine.filter(({ isRegular }) => !isRegular)) {
    const who = family.length > 1 ? `${family.find(({ id }) => id === memberId)?.firstName} : ` : ''
    labels.set(who + (position ? `En attente, position ${position}` : 'Place réservée'), !position)
  }
  if (labels.size > 0)
    return [...labels].map(([label, isSeated]) => (
      <Badge key={label} tone={isSeated ? 'green' : 'yellow'} icon={isSeated ? CircleCheck : Hourglass}>
        {label}
      </Badge>
    ))

  const open = event.slots.filter(({ endsAt }) => endsAt > now)
  if (open.length === 0 || mine.length > 0 || (event.groupId && !event.openToTrials)) return null
  const free = open.reduce((total, slot) => total + slot.capacity - slot.confirmedCount, 0)
  return free > 0 ? plural(free, 'place libre', 'places libres') : <Badge tone="red">Complet</Badge>
}
