// A deposit that the bank shows before any slip was made: its cheques are already in the books.
import { groupBy } from '#platform/lists'
import { CHEQUES_PER_SLIP } from '#shared/money/bank/deposits'
import { addDays } from '#shared/platform/time'
import { heldIn } from '../accounting/cheques'
import type { Chart, EntryRecord } from '../accounting/model'
import { leftOf, type BankLine } from './model'

/** A cheque is sometimes typed a few days after it was banked. */
const TYPED_LATE_DAYS = 10
/** A bank takes no cheque older than a year and eight days. */
const VALID_DAYS = 374
/** Bounds the search among hundreds of cheques of odd amounts. */
const SUMS_TRIED = 20_000

const dueOn = ({ date, cheque }: EntryRecord): string => cheque?.cashOn ?? date

/** The earliest cheques that add up to the amount. */
function addingUpTo(cents: number, cheques: EntryRecord[]): EntryRecord[] {
  // Each sum keeps the last cheque that made it.
  const reached = new Map<number, EntryRecord | undefined>([[0, undefined]])
  let running = 0
  for (const [index, cheque] of cheques.entries()) {
    running += cheque.amountCents
    if (running === cents) return cheques.slice(0, index + 1)
  }
  for (const cheque of cheques) {
    if (reached.has(cents) || reached.size > SUMS_TRIED) break
    for (const total of [...reached.keys()].map((before) => before + cheque.amountCents))
      if (total <= cents && !reached.has(total)) reached.set(total, cheque)
  }
  if (!reached.has(cents)) return cheques.filter(({ amountCents }) => amountCents === cents).slice(0, 1)
  const found: EntryRecord[] = []
  for (let left = cents, last = reached.get(left); last; last = reached.get(left)) {
    found.unshift(last)
    left -= last.amountCents
  }
  return found
}

/** The waiting cheques that make up what is left of a line exactly, and that one slip can take. */
export function chequesFor(chart: Chart, line: BankLine, waiting: EntryRecord[]): string[] | undefined {
  const cents = leftOf(line)
  const [oldest, newest] = [addDays(line.date, -VALID_DAYS), addDays(line.date, TYPED_LATE_DAYS)]
  const possible = waiting
    .filter((cheque) => cheque.amountCents <= cents && cheque.date <= newest && dueOn(cheque) >= oldest)
    .toSorted((a, b) => dueOn(a).localeCompare(dueOn(b)) || a.id.localeCompare(b.id))
  return [...groupBy(possible, (cheque) => [heldIn(chart, cheque)]).values()]
    .map((cheques) => addingUpTo(cents, cheques).map(({ id }) => id))
    .find(({ length }) => length > 0 && length <= CHEQUES_PER_SLIP)
}

/** By line, the cheques that add up to it, each for one line only. Empty if some could be part of it, and no more. */
export function proposeCheques(chart: Chart, lines: BankLine[], waiting: EntryRecord[]): Map<string, string[]> {
  const proposals = new Map<string, string[]>()
  let free = waiting
  for (const line of lines) {
    const ids = chequesFor(chart, line, free) ?? []
    if (waiting.some(({ amountCents }) => amountCents <= leftOf(line))) proposals.set(line.id, ids)
    free = free.filter(({ id }) => !ids.includes(id))
  }
  return proposals
}
