// Payments that were made on the club's other HelloAsso forms. They reach the books once the treasurer files them.
import type { Acting } from '#people/public'
import { conflict, invalid, notFound, Refusal, staleVersion } from '#platform/errors'
import { byId, inBatches } from '#platform/lists'
import { enqueue } from '#platform/outbox'
import { optimistically, transact, type Write } from '#platform/writes'
import { CATEGORY_IDS } from '#shared/money/accounting/accounting-rules'

import type { Filing } from '#shared/money/online/online'
import { ONLINE_ACCOUNT } from '#shared/money/online/online-rules'
import { cut, formatDate } from '#shared/platform/format'
import { formatEuros, sum } from '#shared/platform/money'
import { addDays } from '#shared/platform/time'
import { checkChoice } from '../accounting/double-entry'
import type { EntryRecord, Ledger } from '../accounting/model'
import { findEntry, getEntries, readLedger } from '../accounting/store'
import { bankAccount } from '../bank/accounts'
import type { Payment } from '../dues/model'
import { tellTreasurer } from '../dues/notices'
import { tell, type DueOwner } from '../dues/owners'
import { currentDues, duesPaidBy, getPayment } from '../dues/store'
import type { Listed } from './helloasso'
import { isFiled, NOTED_WITHIN_DAYS, toBookCents, toFileCents, UNBOOKED, type OnlinePayment } from './model'
import { countedTakenBack } from './notices'
import { familyOf, whoPaid } from './payers'
import { postFromAccount, postToCategory, postToDues } from './posting'
import { getOnlineOrder, getOnlinePayment, saveOnlineOrder, saveOnlinePayment } from './store'

interface Posted {
  payment: OnlinePayment
  writes: Write[]
}

async function postFiling(owners: DueOwner[], stray: OnlinePayment, now: Date): Promise<Posted> {
  if (stray.categoryId) return postToCategory(stray, now)
  if (stray.countedOn) return postFromAccount(stray, stray.countedOn, now)
  const [due] = (await currentDues(stray.dueIds)).values()
  if (!due) throw notFound("Cette somme due n'existe pas.")
  const { payment, booked } = await postToDues(stray, [{ dueId: due.id, cents: 1 }], now)
  return { payment, writes: await tell(owners, booked) }
}

/** Brings a filing's entries to what the club has kept, less what an import has booked. */
export async function posted(owners: DueOwner[], stray: OnlinePayment, now: Date): Promise<Posted> {
  const cents = toBookCents(stray)
  if (cents === stray.bookedCents) return { payment: stray, writes: [] }
  const { payment, writes } = await postFiling(owners, { ...stray, keptCents: cents }, now)
  return { payment: { ...payment, keptCents: stray.keptCents }, writes }
}

export async function unfiled(owners: DueOwner[], stray: OnlinePayment, now: Date): Promise<Posted> {
  const { writes } = await posted(owners, { ...stray, keptCents: 0 }, now)
  const { version } = stray
  return { payment: { ...stray, ...UNBOOKED, categoryId: undefined, countedOn: undefined, version }, writes }
}

/** Those that still count. */
export const feesLike = async ({ likeFeeIds = [] }: OnlinePayment): Promise<Payment[]> =>
  (await Promise.all(likeFeeIds.map(getPayment))).flatMap((fee) => (fee?.status === 'received' ? fee : []))

async function namesNoOrder({ id }: EntryRecord): Promise<boolean> {
  const payment = await getPayment(id)
  return payment?.status === 'received' && !(await duesPaidBy(payment)).some(({ onlineOrderId }) => onlineOrderId)
}

function unanswered(error: unknown): null {
  if (error instanceof Refusal) return null
  throw error
}

async function ofItsPayer(stray: OnlinePayment, transfers: EntryRecord[]): Promise<EntryRecord[]> {
  const payer = transfers.length > 0 && (await whoPaid(stray).catch(unanswered))
  // The treasurer can tell without HelloAsso, and must not have to wait for it.
  if (payer === null) return transfers
  if (!payer) return []
  const areTheirs = await inBatches(transfers, 25, async ({ id }) => {
    const fee = await getPayment(id)
    return fee && (await familyOf(fee))(payer)
  })
  return transfers.filter((_, index) => areTheirs[index])
}

/** Those of its day and, if it is itself a fee, those noted since that it could hold. */
async function feesAround(ledger: Ledger, stray: OnlinePayment, isFee: boolean): Promise<EntryRecord[]> {
  const first = stray.orderedOn ?? stray.date
  const last = isFee ? addDays(first, NOTED_WITHIN_DAYS) : first
  const periods = ledger.periods.filter(({ startDate, endDate }) => startDate <= last && first <= endDate)
  const near = (await Promise.all(periods.map((period) => getEntries(period))))
    .flat()
    .filter(({ source, accountId }) => source?.type === 'membership' && accountId !== ONLINE_ACCOUNT)
    .filter(
      ({ date, amountCents }) => date === first || (first < date && date <= last && amountCents <= toFileCents(stray)),
    )
  const transfers = near.filter(({ means, amountCents }) => means === 'transfer' && amountCents > 0)
  const fees = [...(await ofItsPayer(stray, transfers)), ...near.filter(({ means }) => means === 'card')]
  const areUnknown = await inBatches(fees, 25, namesNoOrder)
  return fees.filter((_, index) => areUnknown[index])
}

/**
 * Fees that were typed, or imported from a list with no order numbers, can only be recognised by their day or their
 * amount. One payment may be for several people, be one instalment, or hold a gift too.
 */
async function assertNotCounted(ledger: Ledger, stray: OnlinePayment, categoryId?: string): Promise<void> {
  const isFee = categoryId === CATEGORY_IDS.fees
  const [around, alike] = await Promise.all([feesAround(ledger, stray, isFee), feesLike(stray)])
  const couldHoldIt = isFee || sum(around.map(({ amountCents }) => amountCents)) >= toFileCents(stray)
  const later = (await Promise.all(alike.map(({ id }) => findEntry(ledger, id)))).flatMap((entry) => entry ?? [])
  const fees = [...byId([...later, ...(couldHoldIt ? around : [])]).values()]
  if (fees.length === 0) return
  const listed = fees.map((fee) => `${fee.description} (${formatEuros(fee.amountCents)} le ${formatDate(fee.date)})`)
  throw conflict(
    'maybe_counted',
    `Ce paiement semble déjà compté, par un import d'adhérents ou à la main : ${cut(listed.join(' ; '), 400)}. S'il en fait partie, choisissez « Déjà compté en banque ».`,
  )
}

/** The order is written either way, so that an import which names it meanwhile is not missed. */
async function noteInOrder({ id, orderId }: OnlinePayment): Promise<Write[]> {
  if (!orderId) return []
  const order = await getOnlineOrder(orderId)
  return [
    saveOnlineOrder({ ...order, paymentIds: [...new Set([...order.paymentIds, id])] }),
    ...(order.dueIds.length > 0 ? [enqueue({ kind: 'follow-order', orderId })] : []),
  ]
}

export function followStray(owners: DueOwner[], { form, intentId: _, ...reading }: Listed, now: Date): Promise<void> {
  return optimistically(async () => {
    const stored = await getOnlinePayment(reading.id)
    if (stored?.checkoutId) return
    const stray = { ...UNBOOKED, label: form ?? 'Autre formulaire', ...stored, ...reading }
    const { payment, writes } = await posted(owners, stray, now)
    const lostCents = (stored?.keptCents ?? 0) - stray.keptCents
    const isCounted = Boolean(stray.countedOn) || (stray.imported?.cents ?? 0) > stray.keptCents
    const news = isCounted && lostCents > 0 ? [await tellTreasurer(countedTakenBack(stray, lostCents))] : []
    await transact([saveOnlinePayment(payment), ...writes, ...news, ...(await noteInOrder(stray))])
  })
}

export function fileStray(owners: DueOwner[], id: string, filing: Filing, { now, commit }: Acting): Promise<void> {
  const { categoryId, dueId, countedOn, isAnother, version } = filing
  const { length: choices } = [categoryId, dueId, countedOn].filter(Boolean)
  if (choices > 1) throw invalid({ categoryId: 'Choisissez un seul classement' })
  return optimistically(async () => {
    const stray = await getOnlinePayment(id)
    if (!stray) throw notFound("Ce paiement n'existe pas.")
    if (stray.version !== version) throw staleVersion()
    if (stray.checkoutId) throw conflict('not_stray', 'Ce paiement a été demandé ici : il est déjà classé.')
    if (choices === 0) {
      const { payment, writes } = await unfiled(owners, stray, now)
      return commit([saveOnlinePayment(payment), ...writes], undefined)
    }
    if (isFiled(stray)) throw conflict('already_filed', "Ce paiement est déjà classé : annulez d'abord ce classement.")
    if (stray.keptCents === 0) throw conflict('nothing_paid', 'Le club ne garde rien de ce paiement.')
    if (toFileCents(stray) === 0) throw conflict('already_filed', "Un import d'adhérents a déjà compté ce paiement.")
    const ledger = await readLedger()
    if (categoryId) checkChoice(ledger, categoryId, 'income')
    if (countedOn && countedOn !== ONLINE_ACCOUNT) bankAccount(ledger, countedOn)
    if (!countedOn && !isAnother) await assertNotCounted(ledger, stray, categoryId)
    const filed = { ...stray, categoryId, countedOn, dueIds: dueId ? [dueId] : [], reopenedOn: undefined }
    const { payment, writes } = await posted(owners, filed, now)
    return commit([saveOnlinePayment(payment), ...writes], undefined)
  })
}
