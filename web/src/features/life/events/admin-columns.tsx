import type { ReactNode } from 'react'
import { Link } from 'react-router-dom'
import type { EventSummary } from '#shared/life/events/events'
import { EVENT_TYPES } from '#shared/platform/event-types'
import { formatDate, formatDateTime, formatHours, formatWeekday, isOneDay } from '#shared/platform/format'
import { ADMIN_PATHS } from '#shared/platform/paths'
import type { Column } from '../../../ui/data-list/data-list'
import { Badge } from '../../../ui/states'
import { total } from './admin-counts'
import { TypeBadge } from './event-type'

function title({ id, title, cancellation }: EventSummary): ReactNode {
  return (
    <>
      <Link to={`${ADMIN_PATHS.events}/${id}`}>{title}</Link> {cancellation && <Badge tone="red">Annulé</Badge>}
    </>
  )
}

function dates(event: EventSummary): ReactNode {
  return (
    <>
      {formatWeekday(event.startsAt)} {isOneDay(event) ? formatDate(event.startsAt) : formatDateTime(event.startsAt)}
      <p className="muted small">{isOneDay(event) ? formatHours(event) : `au ${formatDateTime(event.endsAt)}`}</p>
    </>
  )
}

function seats(event: EventSummary): ReactNode {
  if (event.slots.length === 0) return null
  const waiting = total(event, 'waitingCount')
  return (
    <>
      {total(event, 'confirmedCount')} / {total(event, 'capacity')}
      {waiting > 0 && <p className="muted small">{waiting} en attente</p>}
    </>
  )
}

export const EVENT_COLUMNS: Column<EventSummary>[] = [
  { key: 'title', label: 'Événement', value: (event) => event.title, render: title },
  {
    key: 'type',
    label: 'Type',
    value: ({ typeId }) => EVENT_TYPES[typeId].name,
    render: ({ typeId }) => <TypeBadge typeId={typeId} />,
  },
  { key: 'start', label: 'Date', type: 'datetime', value: ({ startsAt }) => startsAt, render: dates },
  { key: 'end', label: 'Fin', type: 'datetime', only: 'export', value: ({ endsAt }) => endsAt },
  {
    key: 'place',
    label: 'Lieu',
    only: 'desktop',
    value: ({ location }) => location,
    render: ({ location }) => <p className="small">{location}</p>,
  },
  { key: 'booked', label: 'Inscrits', type: 'number', value: (event) => total(event, 'confirmedCount'), render: seats },
  { key: 'seats', label: 'Places', type: 'number', only: 'export', value: (event) => total(event, 'capacity') },
  {
    key: 'cancellation',
    label: 'Annulation',
    only: 'export',
    value: ({ cancellation }) => cancellation && `Annulé : ${cancellation.reason}`,
  },
]
