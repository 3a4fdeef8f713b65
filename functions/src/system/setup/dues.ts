import {
  dueItem,
  dueOfInvoice,
  dueOfOrder,
  earnedCents,
  owedCents,
  passItem,
  paymentItem,
  paymentKey,
  shownBalance,
  type Due,
  type EntryRecord,
  type Invoice,
  type Payment,
  type StoredOrder,
} from '#money/public'
import type { Member } from '#people/public'
import { digest } from '#platform/ids'
import { outboxId, outboxItem } from '#platform/outbox'
import type { AnyItem } from '#platform/whole-table'
import { feeOf, type Membership } from '#season/public'
import { DUE_TYPES } from '#shared/money/dues/dues-rules'
import { parisDate } from '#shared/platform/format'
import { sum } from '#shared/platform/money'
import type { Stored } from './migrations'

// In format 1, fees, orders and invoices each kept their own payments. Their dues are read from the books, which no
// entry is added to.

type Entry = EntryRecord & AnyItem

const entriesWhere = (club: Stored, attribute: string, value: string): Entry[] =>
  club.where('entry', attribute, value) as Entry[]
const idsOf = (items: { id: string }[]): string[] => items.map(({ id }) => id).toSorted()
const stored = (due: Due): AnyItem => ({ ...dueItem({ ...due, version: 1 }) })

const feeId = (season: unknown, memberId: unknown): string => `fee_${digest(String(season), String(memberId))}`
const memberAt = (club: Stored, id: string): Member | undefined =>
  club.at({ pk: `MEMBER#${id}`, sk: 'MEMBER' }) as Member | undefined

/** The entries of a duplicate's fee went on naming the duplicate. */
function feeNamed(club: Stored, sourceId: string): string {
  const [season, memberId = ''] = sourceId.split('/')
  const heir = club.at({ pk: `MEMBER#${memberId}`, sk: `MEMBERSHIP#${season}` })
    ? undefined
    : memberAt(club, memberId)?.mergedInto
  return heir ? feeNamed(club, `${season}/${heir}`) : feeId(season, memberId)
}

function toFee({ paymentIds = [], ...item }: AnyItem, club: Stored): AnyItem[] {
  const membership = { ...item, dueId: feeId(item.season, item.memberId) } as AnyItem & Membership
  const { memberId, season, paidCents, paidBeforeCents = 0, waivedCents: given = 0 } = membership
  const charges = [memberId, ...(memberAt(club, memberId)?.mergedIds ?? [])]
    .flatMap((id) => entriesWhere(club, 'source.id', `${season}/${id}`))
    .filter(({ kind, source }) => kind === 'receivable' && feeNamed(club, source?.id ?? '') === membership.dueId)
    .toSorted((a, b) => a.id.localeCompare(b.id))
  const fee = feeOf(membership, parisDate(membership.createdAt))
  const payments = (paymentIds as string[]).map((id) => club.at(paymentKey(id)) as Payment | undefined)
  const refunded = sum(payments.map((each) => (each?.status === 'received' && each.waivedCents) || 0))
  const waivedCents = Math.min(given, fee.amountCents, membership.cancelledAt ? refunded : given)
  const due = {
    ...fee,
    ...{ paidCents, paidBeforeCents, waivedCents, writtenOffCents: given - waivedCents },
    categoryId: charges[0]?.categoryId ?? fee.categoryId,
    ...(membership.cancelledAt && { isCancelled: true, keptIds: paymentIds as string[] }),
    paymentIds: paymentIds as string[],
    chargeIds: idsOf(charges),
  }
  const isDoubtful = (given > 0 && owedCents(due) < 0) || undefined
  return [membership, stored({ ...due, isDoubtful, bookedCents: earnedCents(due) })]
}

function toFeePayment({ season, ...item }: AnyItem, club: Stored): AnyItem[] {
  const shares = (item.shares as { memberId: string; cents: number }[]).map(({ memberId, cents }) => ({
    dueId: feeId(season, memberId),
    cents,
  }))
  const cancelledBy = item.status === 'cancelled' ? entriesWhere(club, 'reversalOf', String(item.id))[0]?.id : undefined
  const payment = { ...item, shares, cancelledBy } as AnyItem & Payment
  const pass = passItem(payment)
  return pass ? [payment, { ...pass }] : [payment]
}

const reversedBy = (club: Stored, { reversalOf = '' }: Entry): Entry | undefined =>
  entriesWhere(club, 'id', reversalOf)[0]
const isOfDocument = (entry?: Entry): boolean => entry?.source?.type === 'order' || entry?.source?.type === 'invoice'

/** A reversal gave money back, unless it hands a cheque back, or undoes an invoice's payment as it was noted. */
function isRefund(club: Stored, reversal: Entry): boolean {
  const payment = reversedBy(club, reversal)
  if (!payment?.means || !isOfDocument(reversal)) return false
  const kind = club.at({ pk: 'BOOKS', sk: `ACCOUNT#${reversal.accountId}` })?.kind ?? reversal.accountId
  const isUndone =
    reversal.source?.type === 'invoice' &&
    reversal.source.reference === payment.source?.reference &&
    reversal.means === payment.means
  return kind !== 'cheques' && !isUndone
}

/** The payment or the refund that an order's or an invoice's entry stands for, if it does. */
function paymentOf(club: Stored, entry: Entry): Payment[] {
  const { id, date, means, amountCents, cheque, source, kind } = entry
  if (!means || !source || !isOfDocument(entry) || (entry.reversalOf && !isRefund(club, entry))) return []
  const ending = entriesWhere(club, 'reversalOf', id).find((reversal) => !isRefund(club, reversal))
  const status = ending ? (ending.source?.type === 'deposit' ? 'bounced' : 'cancelled') : 'received'
  const details = { reference: cheque?.number, bank: cheque?.bank, cashOn: cheque?.cashOn }
  const fate = {
    status,
    cancelledBy: status === 'cancelled' ? ending?.id : undefined,
    isSale: kind === 'income' || undefined,
  } as const
  return [
    {
      id,
      date,
      means,
      amountCents,
      shares: [{ dueId: source.id, cents: amountCents }],
      ...details,
      ...fate,
      version: 1,
    },
  ]
}

function toEntry(entry: Entry, club: Stored): AnyItem | AnyItem[] {
  // A bounce names its slip.
  const { source } = (entry.source?.type === 'deposit' && reversedBy(club, entry)) || entry
  if (!source || !(source.type in DUE_TYPES)) return entry
  const dueId = entry.dueId ?? (source.type === 'membership' ? feeNamed(club, source.id) : source.id)
  const marked = {
    ...entry,
    ...(entry.categoryId && { dueId }),
    ...(entry.reversalOf && isRefund(club, entry) && { isRefund: true }),
  }
  const payments = club.at(paymentKey(entry.id)) ? [] : paymentOf(club, entry)
  return payments.length > 0 ? [marked, ...payments.map((payment) => ({ ...paymentItem(payment) }))] : marked
}

/** Gives an order's or an invoice's due what its entries say. */
function fromBooks(club: Stored, terms: Due, isCancelled: boolean): Due {
  const own = entriesWhere(club, 'source.id', terms.id)
  const bounces = own
    .flatMap(({ id }) => entriesWhere(club, 'reversalOf', id))
    .filter(({ source }) => source?.type === 'deposit')
  const charges = [...own, ...bounces]
    .filter(({ categoryId }) => categoryId)
    .toSorted((a, b) => a.id.localeCompare(b.id))
  const payments = own.flatMap((entry) => paymentOf(club, entry))
  const bookedCents = sum(charges.map(({ amountCents }) => amountCents))
  return {
    ...terms,
    ...(isCancelled && { isCancelled, amountCents: 0 }),
    // An order's cheque that bounced after its refund was counted as a loss.
    writtenOffCents: Math.max(0, 0 - bookedCents),
    paidCents: sum(payments.flatMap(({ status, amountCents }) => (status === 'received' ? amountCents : []))),
    bookedCents,
    categoryId: charges[0]?.categoryId ?? terms.categoryId,
    paymentIds: idsOf(payments),
    chargeIds: idsOf(charges),
  }
}

function toOrder({ entryId, ...order }: AnyItem & StoredOrder, club: Stored): AnyItem[] {
  const due = fromBooks(
    club,
    { ...dueOfOrder(order as StoredOrder), isProvisional: !order.deliveredAt },
    order.status === 'cancelled',
  )
  // One that was handed over before its cheque bounced had left the books.
  const tasks =
    due.bookedCents === earnedCents(due)
      ? []
      : [outboxItem({ kind: 'book-due', dueId: due.id }, outboxId('book-due', due.id))]
  return [{ ...order, ...shownBalance(due), version: 1 }, stored(due), ...tasks.map((task) => ({ ...task }))]
}

function toInvoice(invoice: AnyItem & Invoice, club: Stored): AnyItem | AnyItem[] {
  if (!invoice.issue) return invoice
  const { entryId, ...issue } = invoice.issue as Invoice['issue'] & { entryId?: string }
  const payment = invoice.payment && { paidOn: invoice.payment.paidOn, means: invoice.payment.means }
  const due = fromBooks(club, dueOfInvoice(invoice, issue.number), invoice.status === 'cancelled')
  return [{ ...invoice, issue, payment, ...shownBalance(due) }, stored(due)]
}

function toBankLine(line: AnyItem): AnyItem {
  const links = (line.links as { settledId?: string }[]).map((link) => {
    const { settledId, ...rest } = link
    return settledId?.startsWith('inv_') ? { ...rest, dueIds: [settledId] } : link
  })
  return { ...line, links }
}

export function withDues(item: AnyItem, club: Stored): AnyItem | AnyItem[] {
  switch (item.entity) {
    case 'membership':
      return item.dueId ? item : toFee(item, club)
    case 'payment':
      return item.season ? toFeePayment(item, club) : item
    case 'order':
      return 'dueCents' in item ? item : toOrder(item as AnyItem & StoredOrder, club)
    case 'invoice':
      return 'dueCents' in item ? item : toInvoice(item as AnyItem & Invoice, club)
    case 'entry':
      return toEntry(item as Entry, club)
    case 'bank-line':
      return toBankLine(item)
    default:
      return item
  }
}
