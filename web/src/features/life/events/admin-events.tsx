import { CalendarDays, Eye, Plus } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { useNavigate } from 'react-router-dom'
import type { EventSummary } from '#shared/life/events/events'
import { parisDate } from '#shared/platform/format'
import { ADMIN_PATHS } from '#shared/platform/paths'
import { recentSeasons, seasonDays, seasonName, seasonOf } from '#shared/platform/season'
import { useList } from '../../../lib/queries'
import { useNow } from '../../../lib/store'
import { useUrlState } from '../../../lib/url-state'
import { Button, IconButton } from '../../../ui/button'
import { DataList, type Filter } from '../../../ui/data-list/data-list'
import { Page } from '../../../ui/page'
import { Empty } from '../../../ui/states'
import { ActionDialog, actionsOn, type EventAction } from './admin-actions'
import { EVENT_COLUMNS } from './admin-columns'
import { EventDialog } from './event-dialog'
import { TYPE_OPTIONS } from './event-type'

export function AdminEvents({ actions, footer }: { actions: ReactNode; footer: ReactNode }): ReactNode {
  const navigate = useNavigate()
  const today = parisDate(useNow())
  const seasons = recentSeasons(seasonOf(today))
  const [url] = useUrlState()
  const season = seasons.find((year) => String(year) === url.get('season'))
  const query = useList('GET /api/events', { query: season ? seasonDays(season) : { from: today } })

  const [creating, setCreating] = useState(false)
  const [acting, setActing] = useState<{ action: EventAction['name']; event: EventSummary }>()

  const filters: Filter<EventSummary>[] = [
    {
      key: 'season',
      label: 'Période',
      all: 'À venir',
      options: seasons.map((year) => ({ value: String(year), label: `Saison ${seasonName(year)}` })),
    },
    {
      key: 'type',
      label: "Type d'événement",
      all: 'Tous les types',
      options: TYPE_OPTIONS,
      test: ({ typeId }, wanted) => typeId === wanted,
    },
  ]

  return (
    <Page
      title="Événements"
      actions={
        <>
          {actions}
          <Button kind="primary" icon={Plus} onClick={() => setCreating(true)}>
            Nouvel événement
          </Button>
        </>
      }
    >
      <DataList
        name="Événements"
        query={query}
        failure="Une erreur est survenue lors du chargement des événements."
        columns={EVENT_COLUMNS}
        search="Rechercher un événement"
        filters={filters}
        initialSort={season ? '-start' : 'start'}
        actions={(event) => (
          <>
            <IconButton
              icon={Eye}
              label={`Voir ${event.title}`}
              onClick={() => void navigate(`${ADMIN_PATHS.events}/${event.id}`)}
            />
            {actionsOn(event).map(({ name, label, icon }) => (
              <IconButton
                key={name}
                icon={icon}
                label={`${label} ${event.title}`}
                onClick={() => setActing({ action: name, event })}
              />
            ))}
          </>
        )}
        empty={
          season ? (
            <Empty icon={CalendarDays} title="Aucun événement cette saison-là" />
          ) : (
            <Empty icon={CalendarDays} title="Aucun événement à venir">
              « Générer séances » remplit le calendrier d'après les horaires du club.
            </Empty>
          )
        }
      />
      {footer}
      {creating && <EventDialog onClose={() => setCreating(false)} />}
      {acting && (
        <ActionDialog
          action={acting.action}
          // The latest version, for as long as the event is in the list.
          event={query.data?.find(({ id }) => id === acting.event.id) ?? acting.event}
          onClose={() => setActing(undefined)}
        />
      )}
    </Page>
  )
}
