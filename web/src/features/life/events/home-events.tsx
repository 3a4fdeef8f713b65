import { ArrowRight, CalendarDays, Clock } from 'lucide-react'
import type { ReactNode } from 'react'
import { Link } from 'react-router-dom'
import type { PublicEvent } from '#shared/life/events/events'
import { capitalize, cut, formatDays, formatHours } from '#shared/platform/format'
import { PATHS } from '#shared/platform/paths'
import { useSignedIn } from '../../../lib/me'
import { LinkButton } from '../../../ui/button'
import { Empty } from '../../../ui/states'
import { TYPE_LOOKS, TypeBadge } from './event-type'
import { SlotBooking } from './slot-booking'
import './home-events.css'

const EXCERPT_LENGTH = 300

function HomeEvent({ event }: { event: PublicEvent }): ReactNode {
  const path = `${PATHS.events}/${event.id}`
  const excerpt = event.description && cut(event.description, EXCERPT_LENGTH)
  return (
    <article className="card home-event" data-tone={TYPE_LOOKS[event.typeId].tone}>
      <header className="stack tight">
        <TypeBadge typeId={event.typeId} />
        <h3>{event.title}</h3>
        <p className="with-icon">
          <CalendarDays aria-hidden />
          {capitalize(formatDays(event))}
        </p>
        <p className="with-icon">
          <Clock aria-hidden />
          {formatHours(event)}
        </p>
      </header>
      {excerpt && (
        <p className="muted lines">
          {excerpt} {excerpt !== event.description && <Link to={path}>Voir plus</Link>}
        </p>
      )}
      {event.slots.map((slot) => (
        <SlotBooking key={slot.id} event={event} slot={slot} />
      ))}
      <Link className="more" to={path} aria-label={`Voir les détails : ${event.title}`}>
        Voir les détails <ArrowRight aria-hidden />
      </Link>
    </article>
  )
}

/** One block of the home page. `whenEmpty` says what will show there. */
export function HomeEvents({ events, whenEmpty }: { events: PublicEvent[]; whenEmpty: string }): ReactNode {
  const signedIn = useSignedIn()
  if (events.length === 0)
    return (
      <Empty icon={CalendarDays} title="Aucun événement à venir">
        {whenEmpty}
      </Empty>
    )
  return (
    <>
      <div className="grid">
        {events.map((event) => (
          <HomeEvent key={event.id} event={event} />
        ))}
      </div>
      {signedIn && (
        <div>
          <LinkButton to={PATHS.calendar} icon={CalendarDays}>
            Voir tous les événements
          </LinkButton>
        </div>
      )}
    </>
  )
}
