import { CalendarDays } from 'lucide-react'
import type { ReactNode } from 'react'
import { parisDate } from '#shared/format'
import { useNow } from '../../lib/now'
import { useList } from '../../lib/queries'
import { Empty, Loaded, Skeleton } from '../../ui/states'
import { EventCard } from './event-card'

export function UpcomingEvents({ limit }: { limit?: number }): ReactNode {
  const query = useList('GET /api/events', { query: { from: parisDate(useNow()) } })
  return (
    <Loaded
      query={query}
      failure="Une erreur est survenue lors du chargement des événements."
      skeleton={<Skeleton layout="grid" height="14rem" />}
    >
      {(events) =>
        events.length === 0 ? (
          <Empty icon={CalendarDays} title="Aucun événement à venir">
            Les prochaines séances apparaîtront ici.
          </Empty>
        ) : (
          <div className="grid">
            {events.slice(0, limit).map((event) => (
              <EventCard key={event.id} event={event} />
            ))}
          </div>
        )
      }
    </Loaded>
  )
}
