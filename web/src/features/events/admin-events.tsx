import { CalendarDays, Pencil, Plus, Trash2 } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { Link } from 'react-router-dom'
import type { EventSummary } from '#shared/events'
import { formatDateTime, parisDate } from '#shared/format'
import { useNow } from '../../lib/now'
import { useList } from '../../lib/queries'
import { Button, IconButton } from '../../ui/button'
import { Page } from '../../ui/page'
import { Empty, Loaded } from '../../ui/states'
import { DeleteEvent } from './delete-event'
import { EventDialog } from './event-dialog'
import { TypeBadge } from './event-type'

export function AdminEventsPage(): ReactNode {
  const query = useList('GET /api/events', { query: { from: parisDate(useNow()) } })
  const [editing, setEditing] = useState<{ id?: string }>()
  const [deleting, setDeleting] = useState<EventSummary>()

  return (
    <Page
      title="Événements"
      actions={
        <Button kind="primary" icon={Plus} onClick={() => setEditing({})}>
          Nouvel événement
        </Button>
      }
    >
      <Loaded query={query} failure="Une erreur est survenue lors du chargement des événements.">
        {(events) =>
          events.length === 0 ? (
            <Empty icon={CalendarDays} title="Aucun événement à venir" />
          ) : (
            <ul className="stack tight">
              {events.map((event) => (
                <li key={event.id} className="card row spread">
                  <div>
                    <Link to={`/events/${event.id}`}>{event.title}</Link>
                    <p className="muted">{formatDateTime(event.startsAt)}</p>
                  </div>
                  <div className="row">
                    <TypeBadge typeId={event.typeId} />
                    <IconButton icon={Pencil} label={`Modifier ${event.title}`} onClick={() => setEditing(event)} />
                    <IconButton icon={Trash2} label={`Supprimer ${event.title}`} onClick={() => setDeleting(event)} />
                  </div>
                </li>
              ))}
            </ul>
          )
        }
      </Loaded>
      {editing && (
        <EventDialog event={query.data?.find(({ id }) => id === editing.id)} onClose={() => setEditing(undefined)} />
      )}
      {deleting && <DeleteEvent event={deleting} onClose={() => setDeleting(undefined)} />}
    </Page>
  )
}
