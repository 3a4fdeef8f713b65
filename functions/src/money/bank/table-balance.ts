// The balances that a table states in rows of their own.
import type { Row } from '#platform/sheets/model'
import type { Columns, LineFault } from '#shared/money/bank/statements'
import { fold } from '#shared/platform/format'
import { formatEuros, sum } from '#shared/platform/money'
import { foreignIn, toBalance, toDay } from './cells'
import { isLclBalance } from './headless'
import type { Balance, Movement } from './model'
import { sideNamed } from './words'

export interface Stated extends Balance {
  line: number
  /** By its words. One that has none may still be, by its day. */
  isOpening: boolean
  isEndOfDay?: boolean
}

const DAY = /\d{4}-\d\d-\d\d|\d\d?[/.-]\d\d?[/.-]\d{2,4}|\d\d?(?:er)? \p{L}{3,9}\.? \d{4}/u
const dayIn = (cell: string): string | undefined => toDay(DAY.exec(cell)?.[0] ?? '')
const dayAmong = (cells: string[]): string | undefined => cells.map(dayIn).findLast(Boolean)

/** Société Générale and BNP give the account, a day and the balance, with no word. */
export function bareBalance({ cells }: Row): Balance | undefined {
  const filled = cells.filter(Boolean)
  const account = filled.findIndex((cell) => /^\W*(?:\*{2}\d*|\d{7,})\W*$/.test(cell))
  const day = filled.findLastIndex((cell, index) => toDay(cell) && toBalance(filled[index + 1] ?? '') !== undefined)
  const [date, amountCents] = [toDay(filled[day] ?? ''), toBalance(filled[day + 1] ?? '')]
  const isAccountRow = account >= 0 && account < day && !filled.slice(0, account).some(toDay)
  return isAccountRow && date && amountCents !== undefined ? { date, amountCents } : undefined
}

/** In a column of amounts, in the cell that names it, or in the next one that holds a figure. */
function centsIn({ cells }: Row, columns: Columns): number | undefined {
  const at = (index?: number): number | undefined => toBalance(cells[index ?? -1] ?? '')
  const named = cells.findIndex((cell) => /solde|balance|report/i.test(cell))
  const after = /(?:\d[/.-]\d+[/.-]\d+(?:\s*:|\s)|\D:)\s*([^:]+)$/.exec(cells[named] ?? '')?.[1] ?? ''
  const inLabel = dayIn(after) ? undefined : toBalance(after)
  const debit = at(columns.debit)
  const cents = at(columns.amount) ?? (debit ? 0 - Math.abs(debit) : at(columns.credit))
  if (cents && sideNamed(cells[columns.direction ?? -1] ?? '') === 'out') return 0 - Math.abs(cents)
  const next = [...cells.slice(named + 1), ...cells].find((cell) => !dayIn(cell) && toBalance(cell) !== undefined)
  return (cents || at(columns.balance)) ?? cents ?? inLabel ?? toBalance(next ?? '')
}

/** `above` are the rows before the lines, which keep to no column. One that bears no day takes the file's, or `lastDate`. */
export function statedBalances(above: Row[], among: Row[], columns: Columns, lastDate: string): Stated[] {
  const isFileDate = (cell: string): boolean => /^date$|^date de fin/.test(fold(cell))
  const dated = above.find(({ cells }) => cells.some(isFileDate) && dayAmong(cells))
  const fileDate = (dated && dayAmong(dated.cells)) ?? lastDate
  return [...above, ...among].flatMap((row, index): Stated | [] => {
    const { line, cells } = row
    const [text, isAbove] = [fold(cells.join(' ')), index < above.length]
    if (foreignIn(text) || /\b(disponible|venir|en valeur|provisoire|total|totaux)\b/.test(text)) return []
    const bare = isAbove ? bareBalance(row) : undefined
    if (bare) return { ...bare, line, isOpening: false }
    const isLcl = isLclBalance(row)
    if (!isLcl && !/\b(solde|balance|report)\b/.test(text)) return []
    const cents = isLcl ? toBalance(cells[1] ?? '') : centsIn(row, isAbove ? { date: 0, label: [] } : columns)
    if (cents === undefined) return []
    return {
      line,
      date: dayAmong(cells) ?? fileDate,
      amountCents: /\bdebiteur\b/.test(text) ? 0 - Math.abs(cents) : cents,
      isOpening:
        /\b(debut|initial|ancien|precedent|depart|ouverture|report|a nouveau|opening|starting|previous)\b/.test(text),
    }
  })
}

/** The latest one, unless it comes before the last line. */
export const closingAmong = (stated: Stated[], lastDate: string): Stated | undefined =>
  stated
    .filter(({ date, isOpening }) => !isOpening && date >= lastDate)
    .toSorted((a, b) => a.date.localeCompare(b.date))
    .at(-1)

/** Each balance tells what the account held before the lines, and they must all tell the same. */
export function disagreements(stated: Stated[], lines: Movement[]): LineFault[] {
  const moved = (isBefore: (date: string) => boolean): number =>
    sum(lines.map(({ date, amountCents }) => (isBefore(date) ? amountCents : 0)))
  // One with no word may be that of its day's end, or of its start.
  const openingsOf = ({ date, amountCents, isOpening, isEndOfDay }: Stated): number[] =>
    isOpening
      ? [amountCents, amountCents - moved((day) => day < date)]
      : [amountCents - moved((day) => day <= date), ...(isEndOfDay ? [] : [amountCents - moved((day) => day < date)])]
  const [first, ...others] = stated
    .slice(0, 400)
    .toSorted((a, b) => Number(b.isOpening) - Number(a.isOpening) || a.date.localeCompare(b.date))
  if (!first) return []
  const openings = openingsOf(first)
  const odd = others.find((other) => !openingsOf(other).some((cents) => openings.includes(cents)))
  if (!odd) return []
  const due = (openings.at(first.isOpening ? 0 : -1) ?? 0) + moved((day) => day <= odd.date)
  const message = `Le solde est de ${formatEuros(odd.amountCents)}, mais celui de la ligne ${first.line} et les opérations mènent à ${formatEuros(due)}`
  return [{ line: odd.line, message }]
}
