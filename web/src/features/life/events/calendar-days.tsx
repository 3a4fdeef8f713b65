import { History, SearchX } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import type { EventSummary } from '#shared/life/events/events'
import { capitalize, formatLongDate, plural } from '#shared/platform/format'
import { Button } from '../../../ui/button'
import { Badge, Empty } from '../../../ui/states'
import type { MonthProps } from './calendar-grid'
import { byDay } from './calendar-month'
import { EventRows } from './event-rows'

const DAYS_AT_ONCE = 30

type Day = [day: string, events: EventSummary[]]

const inOrder = (events: EventSummary[]): Day[] => [...byDay(events)].toSorted(([a], [b]) => a.localeCompare(b))

function Days({ days, today }: { days: Day[]; today: string }): ReactNode {
  return days.map(([day, events]) => (
    <section key={day} className="stack tight">
      <h3 className="calendar-date row">
        {capitalize(formatLongDate(day))}
        {day === today && <Badge tone="lime">Aujourd'hui</Badge>}
        {day < today && <Badge>Passé</Badge>}
      </h3>
      <EventRows events={events} undated bookable={day >= today} />
    </section>
  ))
}

/** The month as a list. The present one starts today, so that nobody scrolls through what is over. */
export function MonthDays({ month, today, events }: MonthProps): ReactNode {
  const [showsPast, setShowsPast] = useState(false)
  const days = inOrder(events).filter(([day]) => day.startsWith(month))
  const ahead = days.filter(([day]) => day >= today)
  const canFold = ahead.length > 0 && ahead.length < days.length
  return (
    <>
      {canFold && (
        <Button kind="quiet" icon={History} aria-expanded={showsPast} onClick={() => setShowsPast(!showsPast)}>
          {showsPast ? 'Masquer les jours passés' : 'Afficher les jours passés'}
        </Button>
      )}
      <Days days={canFold && !showsPast ? ahead : days} today={today} />
    </>
  )
}

/** What is to come first, then the past from the most recent. */
export function SearchResults({ today, events }: Omit<MonthProps, 'month'>): ReactNode {
  const [shown, setShown] = useState(DAYS_AT_ONCE)
  const all = inOrder(events)
  const days = [...all.filter(([day]) => day >= today), ...all.filter(([day]) => day < today).reverse()]
  return (
    <div className="calendar-results stack">
      <h2 aria-live="polite">{plural(events.length, 'événement trouvé', 'événements trouvés')}</h2>
      {events.length === 0 && (
        <Empty icon={SearchX} title="Aucun résultat">
          Essayez une autre recherche, ou un autre type d'événement.
        </Empty>
      )}
      <Days days={days.slice(0, shown)} today={today} />
      {days.length > shown && <Button onClick={() => setShown(shown + DAYS_AT_ONCE)}>Afficher la suite</Button>}
    </div>
  )
}
