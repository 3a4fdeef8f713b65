// A spreadsheet set to American English saves 5 March as 3/5/2026.
import { toDay } from './cells'

const NUMERIC = /^(\d\d?)([/.-])(\d\d?)(?=[/.-]\d)/

function daysOf(texts: string[]): { dayFirst: string[]; monthFirst: string[] } {
  const numeric = texts.filter((text) => NUMERIC.test(text))
  return {
    dayFirst: numeric.flatMap((text) => toDay(text) ?? []),
    monthFirst: numeric.flatMap((text) => toDay(text.replace(NUMERIC, '$3$2$1')) ?? []),
  }
}

const isSorted = (days: string[]): boolean => [days, days.toReversed()].map(String).includes(String(days.toSorted()))

function spanOf(days: string[]): number {
  const sorted = days.toSorted()
  return Date.parse(sorted.at(-1) ?? '') - Date.parse(sorted[0] ?? '')
}

/** Read month first, they are as many days, and closer together: 11/03 and 11/05. */
export function mayBeMonthFirst(texts: string[]): boolean {
  const { dayFirst, monthFirst } = daysOf(texts)
  return dayFirst.length === monthFirst.length && spanOf(monthFirst) < spanOf(dayFirst)
}

/** Only month first do they all exist, or follow each other as a statement's do. */
export function isMonthFirst(texts: string[]): boolean {
  const { dayFirst, monthFirst } = daysOf(texts)
  if (dayFirst.some((day) => day.slice(8) > '12')) return false
  return monthFirst.length > dayFirst.length || (mayBeMonthFirst(texts) && isSorted(monthFirst) && !isSorted(dayFirst))
}
