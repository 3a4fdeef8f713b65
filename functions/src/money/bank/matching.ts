import type { Acting } from '#people/public'
import { conflict, invalid } from '#platform/errors'
import { optimistically, transact, type Write } from '#platform/writes'
import { isLocked } from '#shared/money/accounting/periods'
import type { LineEntryInput } from '#shared/money/bank/statements'
import { DUE_LIMITS } from '#shared/money/dues/dues-rules'
import { formatEuros, sum } from '#shared/platform/money'
import { readUnbanked, waitingCheques } from '../accounting/cheques'
import { checkChoice, toEntry } from '../accounting/double-entry'
import { movementOn } from '../accounting/matched'
import type { EntryRecord, Facts, Ledger } from '../accounting/model'
import { insertEntry, openLedger, periodIn, removeEntry, stillOpen } from '../accounting/store'
import { reopenClaim } from '../claims/corrections'
import { getClaim } from '../claims/store'
import { owedCents } from '../dues/model'
import { tell, type DueOwner } from '../dues/owners'
import { duesPaidBy, getPayment } from '../dues/store'
import { cancelPayment, wasRefunded } from '../dues/undoing'
import { bookingDay } from './accounts'
import { getWaiting } from './cheques/cheques'
import { cancelDeposit, hasBounce, makeDeposit } from './cheques/slips'
import { getDeposit, type Deposit } from './cheques/store'
import { meansOf, namesCheques } from './labels'
import { leftOf, type BankLine, type Link } from './model'
import { fileOf } from './prospects'
import { findEntries, latest, nextStep, readTargets } from './settling'
import { changeLine, getLine, markEntry, relink } from './store'
import { chequesFor } from './waiting'

const UNDONE_AT_ONCE = 90

interface Progress {
  writes: Write[]
  isLast: boolean
}

/** Each step reads the line again and leaves it true, so a request that was cut short is taken up by its repeat. */
async function inSteps(
  lineId: string,
  { now, commit }: Acting,
  step: (line: BankLine, ledger: Ledger) => Promise<Progress>,
): Promise<void> {
  for (let done = false; !done;)
    done = await optimistically(async () => {
      const { writes, isLast } = await step(...(await Promise.all([getLine(lineId), openLedger(now)])))
      await (isLast ? commit(writes, undefined) : transact(writes))
      return isLast
    })
}

function assertOpen({ status }: BankLine): void {
  if (status === 'matched') throw conflict('line_matched', 'Cette ligne est déjà rapprochée.')
  if (status === 'ignored') throw conflict('line_ignored', "Cette ligne est écartée : reprenez-la d'abord.")
}

const idsIn = (links: Link[]): Set<string | undefined> =>
  new Set(links.flatMap(({ entryId, settledId, dueIds = [] }) => [entryId, settledId, ...dueIds]))

export function matchLine(
  owners: DueOwner[],
  lineId: string,
  { ids: asked, isPartial }: { ids: string[]; isPartial: boolean },
  acting: Acting,
): Promise<void> {
  return inSteps(lineId, acting, async (line, ledger) => {
    const linked = idsIn(line.links)
    const ids = [...new Set(asked)].filter((id) => !linked.has(id))
    if (ids.length === 0) return { writes: [], isLast: true }
    assertOpen(line)

    const targets = await readTargets(ledger, line, ids)
    const owed = sum(targets.dues.map(owedCents))
    const totalCents = sum([
      ...targets.entries.map((entry) => movementOn(entry, line.accountId)),
      owed,
      ...targets.claims.map(({ amountCents }) => 0 - amountCents),
    ])
    const shortCents = totalCents - leftOf(line)
    const paysPart = isPartial && shortCents > 0 && shortCents < owed && targets.dues.length <= DUE_LIMITS.atOnce
    if (shortCents !== 0 && !paysPart)
      throw invalid({ ids: `Ce choix totalise ${formatEuros(totalCents)}, et la ligne ${formatEuros(leftOf(line))}` })

    const { links, writes } = await nextStep(owners, ledger, line, targets, acting.now)
    return {
      writes: [relink(line, [...line.links, ...links]), ...writes],
      isLast: ids.every((id) => idsIn(links).has(id)),
    }
  })
}

/** What takes back more than the mark, where the books still allow it. */
async function takeBack(
  owners: DueOwner[],
  ledger: Ledger,
  line: BankLine,
  link: Link,
  entry: EntryRecord,
  now: Date,
): Promise<Write[]> {
  const unmark = markEntry(entry, line.accountId, undefined)
  const period = periodIn(ledger, entry.periodId)
  if (isLocked(period)) return [unmark]
  const removal = [stillOpen(period), removeEntry({ ...entry, bankLines: undefined })]
  // An entry that has been corrected, or given a receipt, is the treasurer's own work.
  if (link.made && entry.version === 1) return removal
  if (link.settledId?.startsWith('clm_')) return [...removal, ...reopenClaim(await getClaim(link.settledId)).writes]
  if (link.settledId?.startsWith('dep_')) {
    const deposit = await getDeposit(link.settledId)
    return hasBounce(deposit) ? [unmark] : (await cancelDeposit(deposit, removal)).writes
  }
  const payment = await getPayment(entry.id)
  if (payment?.status !== 'received' || (await wasRefunded(payment, await duesPaidBy(payment)))) return [unmark]
  return tell(owners, await cancelPayment(payment, { date: entry.date, lineId: line.id }, now))
}

export function unmatchLine(owners: DueOwner[], lineId: string, acting: Acting): Promise<void> {
  return inSteps(lineId, acting, async (line, ledger) => {
    const some = line.links.slice(0, UNDONE_AT_ONCE)
    if (some.length === 0) return { writes: [], isLast: true }
    const ids = some.map(({ entryId }) => entryId)
    const entries = await findEntries(ledger, ids, line.date)
    // A transfer file has paid its claims whichever line shows it, so they stay reimbursed.
    const [alone] = some.flatMap((link) => {
      const entry = entries.find(({ id }) => id === link.entryId)
      return entry && (link.made ?? link.settledId ?? link.dueIds) && !fileOf(entry) ? [{ link, entry }] : []
    })
    const writes = alone
      ? await takeBack(owners, ledger, line, alone.link, alone.entry, acting.now)
      : entries.map((entry) => markEntry(entry, line.accountId, undefined))
    const undone = alone ? [alone.link] : some
    const kept = line.links.filter((link) => !undone.includes(link))
    return { writes: [relink(line, kept), ...writes], isLast: kept.length === 0 }
  })
}

function factsOf(ledger: Ledger, line: BankLine, input: LineEntryInput): Facts {
  const { description, categoryId, otherAccountId, means = meansOf(line.label) } = input
  const { accountId } = line
  const isCredit = leftOf(line) > 0
  const common = { date: bookingDay(ledger, line.date), description, amountCents: Math.abs(leftOf(line)) }
  if (categoryId && otherAccountId) throw invalid({ categoryId: 'Choisissez une catégorie ou un compte, pas les deux' })
  if (otherAccountId) {
    if (!ledger.accounts.some(({ id, kind }) => id === otherAccountId && id !== accountId && kind !== 'cheques'))
      throw invalid({ otherAccountId: 'Choisissez un autre compte du club ; des chèques se remettent par bordereau' })
    const [from, to] = isCredit ? [otherAccountId, accountId] : [accountId, otherAccountId]
    return { ...common, kind: 'transfer', accountId: from, toAccountId: to }
  }
  if (!categoryId) throw invalid({ categoryId: 'La catégorie est requise' })
  const kind = isCredit ? 'income' : 'expense'
  checkChoice(ledger, categoryId, kind)
  return { ...common, kind, categoryId, means, accountId }
}

/** Typed as income, a deposit of cheques that the books already have would count them twice. */
async function assertNoChequeWaits(ledger: Ledger, line: BankLine, input: LineEntryInput): Promise<void> {
  if (input.isOtherMoney || input.otherAccountId || leftOf(line) < 0) return
  if (input.means !== 'cheque' && !namesCheques(line.label)) return
  if (!chequesFor(ledger, line, await waitingCheques(await readUnbanked()))) return
  throw conflict(
    'cheques_waiting',
    'Des chèques déjà en comptabilité attendent leur remise pour ce montant : les saisir les compterait deux fois.',
  )
}

/** The entry has no source, so that it can be corrected and given a receipt like one typed by hand. */
export function enterLine(lineId: string, input: LineEntryInput, { now, commit }: Acting): Promise<{ id: string }> {
  return optimistically(async () => {
    const [line, ledger] = await Promise.all([getLine(lineId), openLedger(now)])
    assertOpen(line)
    const entry = { ...toEntry(ledger, factsOf(ledger, line, input), now), bankLines: { [line.accountId]: line.id } }
    await assertNoChequeWaits(ledger, line, input)
    const links = [...line.links, { entryId: entry.id, amountCents: leftOf(line), made: true as const }]
    const writes = [relink(line, links), stillOpen(periodIn(ledger, entry.periodId)), insertEntry(entry)]
    return commit(writes, { id: entry.id })
  })
}

/** The cheques may fall short of the line: the rest of the deposit was never typed, and is entered afterwards. */
export function depositLine(lineId: string, chequeIds: string[], { now, commit }: Acting): Promise<Deposit> {
  return optimistically(async () => {
    const [line, ledger, unbanked] = await Promise.all([getLine(lineId), openLedger(now), readUnbanked()])
    assertOpen(line)
    const { accountId } = line
    const cheques = await getWaiting(unbanked, [...new Set(chequeIds)])
    const date = bookingDay(ledger, latest(line.date, ...cheques.map((cheque) => cheque.date)))
    const bankLines = { [accountId]: line.id }
    const { deposit, writes } = await makeDeposit({ chequeIds, date, accountId }, now, { bankLines })
    const { id, entryId, totalCents } = deposit
    if (totalCents > leftOf(line))
      throw invalid({
        chequeIds: `Ces chèques totalisent ${formatEuros(totalCents)}, et la ligne ${formatEuros(leftOf(line))}`,
      })
    const links = [...line.links, { entryId, amountCents: totalCents, settledId: id }]
    return commit([relink(line, links), ...writes], deposit)
  })
}

export function ignoreLine(lineId: string, ignored: boolean, { commit }: Acting): Promise<void> {
  return optimistically(async () => {
    const line = await getLine(lineId)
    if (line.links.length > 0) throw conflict('line_matched', "Cette ligne est rapprochée : annulez d'abord cela.")
    await commit([changeLine(line, { status: ignored ? 'ignored' : 'unmatched' })], undefined)
  })
}
