// What a column of balances says of the lines beside it.
import { groupBy } from '#platform/lists'
import type { LineFault } from '#shared/money/bank/statements'
import { formatDate } from '#shared/platform/format'
import { formatEuros, sum } from '#shared/platform/money'
import type { Balance, Movement } from './model'

export type Running = Movement & { line: number; balanceCents?: number }

const daysIn = (lines: Running[]): Running[][] =>
  [...groupBy(lines, ({ date }) => [date])].sort(([a], [b]) => a.localeCompare(b)).map(([, day]) => day)
const balancesIn = (lines: Running[]): number[] => [...new Set(lines.flatMap(({ balanceCents }) => balanceCents ?? []))]

/** The balances that no line of a day follows, whatever their order: one at most, if they make a chain. */
function looseEnds(day: Running[]): number[] {
  const ends = day.flatMap(({ balanceCents }) => balanceCents ?? [])
  for (const { amountCents, balanceCents } of day) {
    const index = balanceCents === undefined ? -1 : ends.indexOf(balanceCents - amountCents)
    if (index >= 0) ends.splice(index, 1)
  }
  return ends
}

/** What a day may have ended on: none if its lines disagree. Some banks give only that balance, on one line or on all. */
function closingsOf(day: Running[]): number[] {
  const given = balancesIn(day)
  if (given.length === 1 || day.some(({ balanceCents }) => balanceCents === undefined)) return given
  const ends = looseEnds(day)
  if (ends.length === 0) return given
  return ends.length === 1 ? ends : []
}

/** Whether each balance is its own line's, and so tells that line from any other. */
export const isLineByLine = (lines: Running[]): boolean =>
  daysIn(lines).every((day) => balancesIn(day).length > 1 || looseEnds(day).length <= 1)

/** The day's balance repeated on every line of every day says nothing of any. */
export const isConstant = (lines: Running[]): boolean =>
  balancesIn(lines).length === 1 &&
  daysIn(lines.filter((line) => line.amountCents && line.balanceCents !== undefined)).length > 1

/** How much the balance moves at each line, in the order of the file's days: both ways, if it has only one. */
export function stepsOf(lines: Running[]): (number | undefined)[][] {
  const [first = '', last = ''] = [lines[0]?.date, lines.at(-1)?.date]
  return (first === last ? [-1, 1] : [first < last ? -1 : 1]).map((shift) =>
    lines.map(({ balanceCents: after }, index) => {
      const before = lines[index + shift]?.balanceCents
      return after === undefined || before === undefined ? undefined : after - before
    }),
  )
}

/** The days whose lines do not lead to their balance. A row that could not be read, among `unread`, explains a gap. */
export function gapsIn(lines: Running[], unread: LineFault[] = []): LineFault[] {
  const follows = (steps: (number | undefined)[]): boolean =>
    steps.filter((step, index) => step === lines[index]?.amountCents).length === lines.length - 1
  if (stepsOf(lines).some(follows)) return []

  let openings: number[] = []
  return daysIn(lines).flatMap((day, index, days) => {
    const moved = sum(day.map(({ amountCents }) => amountCents))
    const [expected, closings] = [openings.map((cents) => cents + moved), closingsOf(day)]
    if (balancesIn(day).length === 0) {
      openings = expected
      return []
    }
    const agreed = closings.filter((cents) => expected.length === 0 || expected.includes(cents))
    openings = agreed.length > 0 ? agreed : closings
    const around = [...day, ...(days[index - 1] ?? [])].map(({ line }) => line)
    const [from, to] = [Math.min(...around), Math.max(...around)]
    if (agreed.length > 0 || unread.some(({ line }) => line > from && line < to)) return []
    const [{ line, date }, [given], [due]] = [day[0] as Running, closings, expected]
    const message =
      given === undefined || due === undefined
        ? `Les soldes du ${formatDate(date)} ne suivent pas les montants de ce jour`
        : `Le solde du ${formatDate(date)} est de ${formatEuros(given)}, mais les lignes mènent à ${formatEuros(due)}`
    return { line, message }
  })
}

/** Whichever way the file is sorted: the balance that no line of the last day follows. */
export function runningBalance(lines: Running[]): Balance | undefined {
  const days = daysIn(lines)
  const day = days.at(-1) ?? []
  const date = day[0]?.date ?? ''
  const inOrder = lines[0]?.date === date && lines.at(-1)?.date !== date ? day.toReversed() : day
  // A day whose lines cancel out has no loose end, and closes on the balance of the day before.
  const before = days
    .map(looseEnds)
    .findLast(({ length }) => length > 0)
    ?.at(-1)
  const amountCents =
    looseEnds(inOrder).at(-1) ?? balancesIn(day).find((cents) => cents === before) ?? inOrder.at(-1)?.balanceCents
  return amountCents === undefined ? undefined : { date, amountCents }
}
