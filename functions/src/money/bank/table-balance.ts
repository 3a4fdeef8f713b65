import type { Row } from '#platform/sheets/model'
import { fold } from '#shared/platform/format'
import { foreignIn, toCents, toDay } from './cells'
import type { Balance, Movement } from './model'

export type Running = Movement & { balanceCents?: number }

/** From a column of running balances, whichever way the file is sorted: the one that no line of the last day follows. */
export function runningBalance(lines: Running[]): Balance | undefined {
  const date = lines.reduce((latest, line) => (line.date > latest ? line.date : latest), '')
  const ofDay = lines.flatMap(({ balanceCents: after, ...line }) =>
    line.date === date && after !== undefined ? [{ before: after - line.amountCents, after }] : [],
  )
  const befores = new Set(ofDay.map(({ before }) => before))
  const inOrder = lines[0]?.date === date && lines.at(-1)?.date !== date ? ofDay.toReversed() : ofDay
  const last = inOrder.findLast(({ after }) => !befores.has(after)) ?? inOrder.at(-1)
  return last && { date, amountCents: last.after }
}

const DAY = /\d\d?\/\d\d?\/\d{2,4}/
const dayAmong = (cells: string[]): string | undefined =>
  cells.map((cell) => toDay(DAY.exec(cell)?.[0] ?? (/^\d{4}-/.test(cell) ? cell : ''))).findLast(Boolean)

function closingOn({ cells }: Row, fileDate: string | undefined): Balance | undefined {
  const filled = cells.filter(Boolean)
  const text = fold(filled.join(' '))
  // Société Générale gives the account, three days and the balance, with no word.
  const isBare = filled.length === 6 && text.endsWith(' eur')
  const isClosing = /\bsolde\b/.test(text) && !/\b(debut|initial|ancien|precedent)\b/.test(text)
  if ((!isBare && !isClosing) || foreignIn(text)) return undefined
  const cents = toCents((filled.at(-1) ?? '').replace(/^solde.*?\d\/\d+\/\d+\s*:?/is, '').trim())
  const date = dayAmong(filled) ?? fileDate
  if (cents === undefined || !date) return undefined
  return { date, amountCents: /\bdebiteur\b/.test(text) ? 0 - Math.abs(cents) : cents }
}

/** From the rows around the lines. One that bears no day takes the file's, or else `lastDate`. */
export function statedBalance(rows: Row[], lastDate: string | undefined): Balance | undefined {
  const isFileDate = (cell: string): boolean => /^date$|^date de fin/.test(fold(cell))
  const dated = rows.find(({ cells }) => cells.some(isFileDate) && dayAmong(cells))
  const fileDate = (dated && dayAmong(dated.cells)) ?? lastDate
  return (
    rows
      .flatMap((row) => closingOn(row, fileDate) ?? [])
      // An earlier one is an opening balance.
      .filter(({ date }) => date >= (lastDate ?? ''))
      .toSorted((a, b) => b.date.localeCompare(a.date))[0]
  )
}
