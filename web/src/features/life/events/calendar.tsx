import { CalendarDays, ChevronLeft, ChevronRight } from 'lucide-react'
import { useSyncExternalStore, type ReactNode } from 'react'
import type { EventSummary } from '#shared/life/events/events'
import { EVENT_TYPES } from '#shared/platform/event-types'
import { capitalize, matches, parisDate } from '#shared/platform/format'
import { useList } from '../../../lib/queries'
import { useNow } from '../../../lib/store'
import { useSearch, useUrlState } from '../../../lib/url-state'
import { Button, IconButton } from '../../../ui/button'
import { SearchBox, Select } from '../../../ui/control'
import { Empty, Loaded, Skeleton } from '../../../ui/states'
import { MonthDays, SearchResults } from './calendar-days'
import { CalendarGrid } from './calendar-grid'
import { isMonth, lastDayOf, monthName, shiftMonth } from './calendar-month'
import { TYPE_OPTIONS } from './event-type'
import './calendar.css'

/** Seven readable columns, beside the sidebar. */
const roomForGrid = matchMedia('(width >= 64rem)')

function onResize(listener: () => void): () => void {
  roomForGrid.addEventListener('change', listener)
  return () => roomForGrid.removeEventListener('change', listener)
}

/** A month, or a search through all events. The month, the type and the search are in the URL. */
export function Calendar(): ReactNode {
  const [url, setUrl] = useUrlState()
  const hasGrid = useSyncExternalStore(onResize, () => roomForGrid.matches)
  const today = parisDate(useNow())
  const [thisMonth, asked] = [today.slice(0, 7), url.get('month')]
  const month = isMonth(asked) ? asked : thisMonth
  const type = TYPE_OPTIONS.find(({ value }) => value === url.get('type'))?.value ?? ''
  const { typed, sought: search, type: setSearch } = useSearch()
  const isSearching = search.trim() !== ''

  // One download serves every keystroke of a search.
  const query = useList('GET /api/events', { query: isSearching ? {} : { from: `${month}-01`, to: lastDayOf(month) } })
  const isKept = ({ typeId, title, location, description }: EventSummary): boolean =>
    (!type || typeId === type) && matches(search, title, location, description, EVENT_TYPES[typeId].name)

  function view(all: EventSummary[]): ReactNode {
    const props = { month, today, events: all.filter(isKept) }
    if (isSearching) return <SearchResults {...props} />
    if (props.events.length === 0)
      return (
        <Empty icon={CalendarDays} title={`Aucun événement ${type ? 'de ce type ' : ''}en ${monthName(month)}`}>
          Changez de mois, ou cherchez un événement par son nom.
        </Empty>
      )
    return hasGrid ? <CalendarGrid {...props} /> : <MonthDays key={month} {...props} />
  }

  return (
    <div className="stack">
      <div className="calendar-tools">
        <SearchBox value={typed} placeholder="Rechercher un événement" onChange={setSearch} />
        <Select
          aria-label="Type d'événement"
          placeholder="Tous les types"
          options={TYPE_OPTIONS}
          value={type}
          onChange={(next) => setUrl({ type: next || undefined })}
        />
      </div>
      {!isSearching && (
        <div className="calendar-months">
          <h2 aria-live="polite">{capitalize(monthName(month))}</h2>
          <IconButton
            icon={ChevronLeft}
            label="Mois précédent"
            onClick={() => setUrl({ month: shiftMonth(month, -1) })}
          />
          <Button kind="quiet" onClick={() => setUrl({ month: undefined })}>
            Aujourd'hui
          </Button>
          <IconButton
            icon={ChevronRight}
            label="Mois suivant"
            onClick={() => setUrl({ month: shiftMonth(month, 1) })}
          />
        </div>
      )}
      <Loaded
        query={query}
        failure="Une erreur est survenue lors du chargement des événements."
        skeleton={
          hasGrid && !isSearching ? <Skeleton count={1} height="34rem" /> : <Skeleton count={4} height="7rem" />
        }
      >
        {view}
      </Loaded>
    </div>
  )
}
