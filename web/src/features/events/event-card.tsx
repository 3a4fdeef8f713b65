import type { ReactNode } from 'react'
import { Link } from 'react-router-dom'
import type { PublicEvent } from '#shared/events'
import { capitalize, formatDays } from '#shared/format'
import { TypeBadge } from './event-type'
import { SlotBooking } from './slot-booking'

export function EventCard({ event }: { event: PublicEvent }): ReactNode {
  return (
    <article className="card stack">
      <div className="stack tight">
        <TypeBadge typeId={event.typeId} />
        <h2>
          <Link to={`/events/${event.id}`}>{event.title}</Link>
        </h2>
        <p className="muted">{capitalize(formatDays(event))}</p>
      </div>
      {event.slots.map((slot) => (
        <SlotBooking key={slot.id} event={event} slot={slot} />
      ))}
    </article>
  )
}
