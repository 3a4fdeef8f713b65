// Nothing here is repaired: the books are facts, and a closing is what an accountant was sent.
import { memberKey, type Member } from '#people/public'
import { unindexed, type Checks, type Finding, type Snapshot } from '#platform/checks'
import { Refusal } from '#platform/errors'
import { covers, overlap } from '#shared/money/accounting/periods'
import { linesOf } from './double-entry'
import {
  followAliases,
  type Alias,
  type Closing,
  type EntryRecord,
  type Ledger,
  type Line,
  type PeriodRecord,
} from './model'
import { entryOf, LEDGER_ENTITIES, ledgerOf } from './posted'
import { againstCarried, carryForward, FUNDS, net, toClosing, total } from './statement'
import { closingKey, entryItem } from './store'

const agree = (some: Line[], others: Line[]): boolean =>
  net([...some, ...others.map((line) => ({ ...line, cents: -line.cents }))]).length === 0

function followsItsFacts(ledger: Ledger, entry: EntryRecord): boolean {
  try {
    return agree(entry.lines, linesOf(ledger, entry))
  } catch (error) {
    if (error instanceof Refusal) return false
    throw error
  }
}

function* entries(club: Snapshot): Iterable<Finding> {
  const ledger = ledgerOf(club)
  for (const about of club.all<EntryRecord>('entry')) {
    const { id, periodId, kind, date, lines, reversalOf } = about
    const chart = club.at<Closing>(closingKey(periodId))?.chart
    if (total(lines) !== 0) yield { about, problem: `is out of balance by ${total(lines)} cents` }
    else if (!followsItsFacts({ ...ledger, ...chart }, about))
      yield { about, problem: 'has lines that are not those of its amount, category and account' }

    const period = ledger.periods.find((each) => each.id === periodId)
    if (!period) yield { about, problem: 'has no period' }
    else if (kind !== 'opening' && !covers(period, date))
      yield { about, problem: `is dated ${date}, outside its period` }
    if (entryOf(club, id) !== about) yield { about, problem: 'is in another period too' }
    if (reversalOf && entryOf(club, reversalOf)?.amountCents !== -about.amountCents)
      yield { about, problem: `is not the opposite of ${reversalOf}, which it reverses` }
  }
}

function* periods(club: Snapshot): Iterable<Finding> {
  const all = club.all<PeriodRecord>('period')
  for (const [index, about] of all.entries()) {
    for (const { id } of all.slice(index + 1).filter((other) => overlap(about, other)))
      yield { about, problem: `overlaps ${id}` }
    if (about.isClosed && !club.at(closingKey(about.id))) yield { about, problem: 'is closed, and has no closing' }
  }
}

function* closings(club: Snapshot): Iterable<Finding> {
  const ledger = ledgerOf(club)
  // Members may have been merged since, and an empty period in between, deleted since, moved a result to the reserves.
  const plain = (lines: Line[]): Line[] =>
    lines.map((line) => (FUNDS.includes(line.account) ? { ...line, account: 'reserves' } : followAliases(ledger, line)))

  for (const about of club.all<Closing>('closing')) {
    const { periodId, chart, carried, movements } = about
    const period = ledger.periods.find(({ id }) => id === periodId)
    if (!period?.isClosed) {
      yield { about, problem: 'has no closed period' }
      continue
    }
    const entries = againstCarried(club.where<EntryRecord>('entry', 'periodId', periodId), carried)
    if (!agree(movements, toClosing({ period, chart, carried, entries }).movements))
      yield { about, problem: 'has totals that are not those of its entries' }
    if (total(carried) !== 0) yield { about, problem: `carries balances that are out by ${total(carried)} cents` }

    // What is entered in an earlier period after this one was closed is not carried into it.
    const previous = ledger.periods.findLast(({ endDate }) => endDate < period.startDate)
    const wasClosed = previous?.closedAt && previous.closedAt <= (period.closedAt ?? '')
    const earlier = wasClosed && club.at<Closing>(closingKey(previous.id))
    if (earlier && !agree(plain(carried), plain(carryForward(earlier))))
      yield { about, problem: `does not carry the balances that ${earlier.periodId} left` }
  }
}

function* aliases(club: Snapshot): Iterable<Finding> {
  for (const about of club.all<Alias>('party-alias'))
    if (!club.at<Member>(memberKey(about.id))?.erasedAt || !club.at(memberKey(about.party.id)))
      yield { about, problem: `stands for no merge into ${about.party.id}` }
}

export const checks: Checks = {
  entities: { entry: entryItem, ...unindexed(...LEDGER_ENTITIES, 'closing', 'unbanked-cheques') },
  checks: { entries, periods, closings, aliases },
  files: (club) =>
    club.all<EntryRecord>('entry').flatMap((about) => (about.receipt ? { about, key: about.receipt.key } : [])),
}
