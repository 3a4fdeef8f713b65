import { addDays, addMonths } from '../../platform/time'
import type { Period, PeriodInput } from './accounting'

interface Days {
  startDate: string
  endDate: string
}

export const covers = ({ startDate, endDate }: Days, day: string): boolean => startDate <= day && day <= endDate

export const overlap = (one: Days, other: Days): boolean =>
  one.startDate <= other.endDate && other.startDate <= one.endDate

/** Whether it takes no more entries. */
export const isLocked = ({ isClosed, behind }: Period): boolean => isClosed || behind !== undefined

/** Whether a FEC's entries are still being written to it, or removed. */
export const isImporting = ({ fecImport }: Period): boolean =>
  fecImport !== undefined && (fecImport.isUndoing || fecImport.done < fecImport.total)

/** A closed period that starts after `day`. Nothing dated that day could be carried into it. */
export const closedAfter = <Each extends Period>(periods: Each[], day: string): Each | undefined =>
  periods.find(({ isClosed, startDate }) => isClosed && startDate > day)

/** Each month that the days touch: `2026-09`. */
export function monthsOf({ startDate, endDate }: Days): string[] {
  const rank = (day: string): number => Number(day.slice(0, 4)) * 12 + Number(day.slice(5, 7))
  const length = rank(endDate) - rank(startDate) + 1
  return Array.from({ length }, (_, index) => addMonths(startDate, index).slice(0, 7))
}

/** A year around `day`, in step with the club's latest period or else with the season, and clear of the others. */
export function suggestPeriod(day: string, periods: Days[]): PeriodInput {
  const lastDays = periods.map(({ endDate }) => endDate).toSorted()
  const anchor = addDays(lastDays.at(-1) ?? '2000-08-31', 1)
  const anniversary = (years: number): string => addMonths(anchor, 12 * years)
  const sameYear = Number(day.slice(0, 4)) - Number(anchor.slice(0, 4))
  const years = anniversary(sameYear) <= day ? sameYear : sameYear - 1

  let startDate = anniversary(years)
  let endDate = addDays(anniversary(years + 1), -1)
  for (const other of periods) {
    if (other.endDate < day && other.endDate >= startDate) startDate = addDays(other.endDate, 1)
    if (other.startDate > day && other.startDate <= endDate) endDate = addDays(other.startDate, -1)
  }
  return yearNamed(startDate, endDate)
}

export function yearNamed(startDate: string, endDate: string): PeriodInput {
  const [from, to] = [startDate.slice(0, 4), endDate.slice(0, 4)]
  return { name: from === to ? `Exercice ${from}` : `Saison ${from}-${to}`, startDate, endDate }
}

/** `octobre 2026`, from `2026-10` */
export const formatYearMonth = (month: string): string =>
  new Intl.DateTimeFormat('fr-FR', { month: 'long', year: 'numeric', timeZone: 'UTC' }).format(new Date(month))
