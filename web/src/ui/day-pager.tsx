import { ChevronLeft, ChevronRight } from 'lucide-react'
import type { ReactNode } from 'react'
import { daysAfter, formatDate, parisDate } from '#shared/platform/format'
import { useNow } from '../lib/store'
import { useUrlState } from '../lib/url-state'
import { IconButton } from './button'

const shift = (day: string, days: number): string => daysAfter(day, days).slice(0, 10)

export interface DayRange {
  from: string
  to: string
  today: string
  move: (pages: number) => void
}

/** A run of `length` days, kept in the URL as a number of pages from the one that starts today. */
export function useDayRange(length: number): DayRange {
  const [url, setUrl] = useUrlState()
  const today = parisDate(useNow())
  const page = /^-?\d{1,3}$/.test(url.get('page') ?? '') ? Number(url.get('page')) : 0
  const from = shift(today, page * length)
  return { from, to: shift(from, length - 1), today, move: (pages) => setUrl({ page: String(page + pages) }) }
}

export function DayPager({ range, futureOnly }: { range: DayRange; futureOnly?: boolean }): ReactNode {
  return (
    <nav className="row spread" aria-label="Période">
      <IconButton
        icon={ChevronLeft}
        label="Jours précédents"
        disabled={futureOnly && range.from <= range.today}
        onClick={() => range.move(-1)}
      />
      <strong aria-live="polite">
        {formatDate(range.from)} – {formatDate(range.to)}
      </strong>
      <IconButton icon={ChevronRight} label="Jours suivants" onClick={() => range.move(1)} />
    </nav>
  )
}

/** Events under the day on which each starts, in their order. */
export function byDay<Event extends { startsAt: string }>(events: Event[]): [day: string, events: Event[]][] {
  const days = new Set(events.map(({ startsAt }) => parisDate(startsAt)))
  return [...days].map((day) => [day, events.filter(({ startsAt }) => parisDate(startsAt) === day)])
}
