import type { ReactNode } from 'react'
import { Link } from 'react-router-dom'
import type { PublicEvent } from '#shared/life/events/events'
import { capitalize, formatDays, formatHours } from '#shared/platform/format'
import { PATHS } from '#shared/platform/paths'
import { TypeBadge } from './event-type'
import { SlotBooking } from './slot-booking'

/** An event that can be booked where it stands. */
export function EventCard({ event }: { event: PublicEvent }): ReactNode {
  return (
    <article className="card stack tight">
      <div className="row spread">
        <h3>
          <Link to={`${PATHS.events}/${event.id}`}>{event.title}</Link>
        </h3>
        <TypeBadge typeId={event.typeId} />
      </div>
      <p className="muted">
        {capitalize(formatDays(event))}
        {event.slots.length === 0 && `, ${formatHours(event)}`}
      </p>
      {event.slots.map((slot) => (
        <SlotBooking key={slot.id} event={event} slot={slot} />
      ))}
    </article>
  )
}
