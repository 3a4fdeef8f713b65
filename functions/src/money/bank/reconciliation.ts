import { byId } from '#platform/lists'
import type { Gap, Reconciliation } from '#shared/money/bank/statements'
import { sum } from '#shared/platform/money'
import { addDays } from '#shared/platform/time'
import { readUnbanked, waitingCheques } from '../accounting/cheques'
import { movementOn } from '../accounting/matched'
import type { EntryRecord, Ledger, PeriodRecord } from '../accounting/model'
import { readStatement, total, type Statement } from '../accounting/statement'
import { getEntries } from '../accounting/store'
import { bookingDay, reachOf } from './accounts'
import { toCheque } from './cheques/cheques'
import { gistOf, meansOf, namesCheques } from './labels'
import { leftOf, type BankLine, type StoredBalance } from './model'
import { propose } from './proposals'
import { entryLabel, entryProspects, unmatchedEntries, unpaidProspects, voidEntries } from './prospects'
import { dateOfLine, latestBalance, listImports, listLines } from './store'
import { proposeCheques } from './waiting'

/**
 * Compares the two balances on the bank's day, and says what is on one side only by then. An entry older than the
 * first of `lines` is taken to have reached the bank before the imports began, unless it is `awaited`.
 */
function gapOf(
  { accountId, date, amountCents: bankCents }: StoredBalance,
  statement: Statement,
  lines: BankLine[],
  entries: EntryRecord[],
  awaited: Set<string>,
): Gap {
  const moved = (some: EntryRecord[]): number => sum(some.map((entry) => movementOn(entry, accountId)))
  const carried = total(statement.carried.filter(({ account }) => account === accountId))
  const booksCents = carried + moved(statement.entries.filter((entry) => entry.date <= date))

  const clearedOn = ({ bankLines }: EntryRecord): string | undefined =>
    bankLines?.[accountId] && dateOfLine(bankLines[accountId])
  const firstDay = lines[0]?.date ?? '9'
  const early = entries.filter((entry) => {
    const cleared = clearedOn(entry)
    const isAwaited = cleared ? cleared > date : entry.date >= firstDay || awaited.has(entry.id)
    return entry.kind !== 'opening' && entry.date <= date && isAwaited
  })
  const late = entries.filter((entry) => entry.date > date && (clearedOn(entry) ?? '9') <= date)
  const unbooked = lines.filter((line) => line.status === 'unmatched' && line.date <= date)

  const gapCents = bankCents - booksCents
  const notInBooksCents = sum(unbooked.map(leftOf)) + moved(late)
  const notAtBankCents = 0 - moved(early)
  const unexplainedCents = gapCents - notInBooksCents - notAtBankCents
  return { date, bankCents, booksCents, gapCents, notInBooksCents, notAtBankCents, unexplainedCents }
}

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
  const [statement, before, after, recentLines, unpaid, imports, balance, unbanked] = await Promise.all([
    readStatement(ledger, period),
    previous ? getEntries(previous) : [],
    next ? getEntries(next) : [],
    listLines(accountId, { ...reach, startDate: previous?.startDate ?? reach.startDate }),
    unpaidProspects(),
    listImports(accountId, reach),
    latestBalance(accountId, { ...reach, startDate: period.startDate }),
    readUnbanked(),
  ])
  const entries = [...before, ...statement.entries, ...after]
  const entriesById = byId(entries)
  const lines = recentLines.filter(({ date }) => date >= reach.startDate)

  const [from, to] = [addDays(period.startDate, -MARGIN_DAYS.before), addDays(period.endDate, MARGIN_DAYS.after)]
  const onOffer = unmatchedEntries(entries, accountId).filter(({ date }) => from <= date && date <= to)
  const payable = period.isClosed ? [] : unpaid.filter(({ date }) => date <= to)
  const candidates = [...entryProspects(onOffer, accountId), ...payable]
  const open = lines.filter(({ status }) => status === 'unmatched')
  // A payment that was refunded did reach the bank, so it stays on offer, but only the treasurer may choose it.
  const reversed = new Set(entries.map(({ reversalOf }) => reversalOf))
  const proposals = propose(
    open.map((line) => ({ ...line, amountCents: leftOf(line) })),
    candidates.filter(({ id }) => !reversed.has(id)),
  )
  const picked = new Set([...proposals.values()].map(({ candidateId }) => candidateId))
  const awaited = new Set([
    ...candidates.flatMap(({ id, ids }) => (picked.has(id) ? ids : [])),
    ...voidEntries(entries, accountId),
  ])
  const credits = open.filter((line) => leftOf(line) > 0)
  const waiting = credits.length > 0 ? await waitingCheques(unbanked) : []
  const slips = new Set(candidates.flatMap(({ id, kind }) => (kind === 'deposit' ? id : [])))
  const deposits = proposeCheques(
    ledger,
    credits.filter(({ id, label }) => namesCheques(label) && !slips.has(proposals.get(id)?.candidateId ?? '')),
    waiting,
  )
  for (const [lineId, proposal] of proposals) if (deposits.get(lineId)?.length) proposal.isSure = false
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
      chequeIds: deposits.get(line.id),
      categoryId: categories.get(habitOf(line)),
      means: meansOf(line.label),
      entryDate: bookingDay(ledger, line.date),
    })),
    candidates,
    cheques: waiting.map(toCheque),
    imports,
    gap: balance && gapOf(balance, statement, recentLines, entries, awaited),
  }
}
