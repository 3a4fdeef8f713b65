import { byId } from '#core/lists'
import type { Reconciliation } from '#shared/statements'
import { addDays } from '#shared/time'
import type { EntryRecord, Ledger, PeriodRecord } from '../accounting/model'
import { readStatement } from '../accounting/statement'
import { getEntries } from '../accounting/store'
import { bookingDay, reachOf } from './accounts'
import { gapOf } from './gap'
import { gistOf, meansOf } from './labels'
import { leftOf, type BankLine } from './model'
import { propose } from './proposals'
import { entryLabel, entryProspects, unmatchedEntries, unpaidProspects } from './prospects'
import { latestBalance, listImports, listLines } from './store'

/** How far into the neighbouring periods an entry is still on offer. */
const MARGIN_DAYS = { before: 120, after: 31 }

const habitOf = ({ label, amountCents }: BankLine): string | undefined => {
  const gist = gistOf(label)
  return gist ? `${Math.sign(amountCents)} ${gist}` : undefined
}

/** Read from the entries themselves, so that it follows their corrections. The latest line has the last word. */
function categoriesByHabit(ledger: Ledger, lines: BankLine[], entries: Map<string, EntryRecord>): Map<unknown, string> {
  return new Map(
    lines.flatMap((line) => {
      const habit = habitOf(line)
      const categoryId = entries.get(line.links[0]?.entryId ?? '')?.categoryId
      const type = line.amountCents > 0 ? 'income' : 'expense'
      const category = ledger.categories.find(({ id }) => id === categoryId)
      return habit && category?.type === type && !category.archived ? [[habit, category.id]] : []
    }),
  )
}

/** Reads one period and its two neighbours: a cheque written in August is paid in September. */
export async function reconcile(ledger: Ledger, period: PeriodRecord, accountId: string): Promise<Reconciliation> {
  const rank = ledger.periods.indexOf(period)
  const [previous, next] = [ledger.periods[rank - 1], ledger.periods[rank + 1]]
  const reach = reachOf(ledger, period)
  const [statement, before, after, recentLines, unpaid, imports, balance] = await Promise.all([
    readStatement(ledger, period),
    previous ? getEntries(previous) : [],
    next ? getEntries(next) : [],
    listLines(accountId, { ...reach, startDate: previous?.startDate ?? reach.startDate }),
    unpaidProspects(),
    listImports(accountId, reach),
    latestBalance(accountId, { ...reach, startDate: period.startDate }),
  ])
  const entries = [...before, ...statement.entries, ...after]
  const entriesById = byId(entries)
  const lines = recentLines.filter(({ date }) => date >= reach.startDate)

  const [from, to] = [addDays(period.startDate, -MARGIN_DAYS.before), addDays(period.endDate, MARGIN_DAYS.after)]
  const onOffer = unmatchedEntries(entries, accountId).filter(({ date }) => from <= date && date <= to)
  const payable = period.isClosed ? [] : unpaid.filter(({ date }) => date <= to)
  const candidates = [...entryProspects(onOffer, accountId), ...payable]
  const open = lines.filter(({ status }) => status === 'unmatched')
  const proposals = propose(
    open.map((line) => ({ ...line, amountCents: leftOf(line) })),
    candidates,
  )
  const picked = new Set([...proposals.values()].map(({ candidateId }) => candidateId))
  const proposed = new Set(candidates.flatMap(({ id, ids }) => (picked.has(id) ? ids : [])))
  const categories = categoriesByHabit(ledger, recentLines, entriesById)

  return {
    accountId,
    periodId: period.id,
    accounts: ledger.accounts.filter(({ kind, archived }) => !archived || kind === 'bank'),
    periods: ledger.periods.toReversed(),
    lines: lines.map((line) => ({
      ...line,
      leftCents: leftOf(line),
      matchedWith: line.links.flatMap(({ entryId }) => entriesById.get(entryId) ?? []).map(entryLabel),
      proposal: proposals.get(line.id),
      categoryId: categories.get(habitOf(line)),
      means: meansOf(line.label),
      entryDate: bookingDay(ledger, line.date),
    })),
    candidates,
    imports,
    gap: balance && gapOf(balance, statement, recentLines, entries, proposed),
  }
}
