// Format 1 let a period change after a later one was closed. Closed periods stay as they were sent to the accountant:
// what each missed is noted on its closing, and joins what it hands on.
import { followAliases, type Closing, type EntryRecord, type Ledger, type Line, type PeriodRecord } from './model'
import { carryForward, FUNDS, handOn, less, net, totalsOf } from './statement'

export interface Kept {
  closingOf: (period: PeriodRecord) => Closing | undefined
  entriesOf: (period: PeriodRecord) => EntryRecord[]
}

/** Members may have been merged since, and an empty period, deleted since, may have moved a result to the reserves. */
export const plain = (ledger: Ledger, lines: Line[]): Line[] =>
  lines.map((line) => (FUNDS.includes(line.account) ? { ...line, account: 'reserves' } : followAliases(ledger, line)))

/** By closed period, what it would have handed on besides, had the periods been closed in order. */
export function findMissed(ledger: Ledger, { closingOf, entriesOf }: Kept): Map<string, Line[]> {
  const found = new Map<string, Line[]>()
  let carried: Line[] = []
  for (const period of ledger.periods) {
    const [closing, entries] = [closingOf(period), entriesOf(period)]
    if (!closing) {
      carried = handOn(carried, totalsOf(ledger, entries))
      continue
    }
    // A starting balance said what its account really held, so nothing earlier changes that account.
    const typed = entries.flatMap(({ kind, accountId }) => (kind === 'opening' ? accountId : []))
    const gap = less(plain(ledger, carried), plain(ledger, closing.carried))
    const missed = net(gap.map((line) => (typed.includes(line.account) ? { ...line, account: 'reserves' } : line)))
    found.set(period.id, missed)
    carried = carryForward({ ...closing, missed })
  }
  return found
}
