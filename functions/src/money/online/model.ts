import type { Offer } from '#shared/money/online/offer'
import { ONLINE_ACCOUNT, type OnlineStatus } from '#shared/money/online/online-rules'
import type { Share } from '../dues/model'

export interface OnlineSettings extends Offer {
  connection?: { slug: string; clientId: string }
  /** The bank account that cash-outs reach. */
  accountId?: string
  /** The day of the first connection. What HelloAsso took before is left to the treasurer. */
  since?: string
  version: number
}

/** What a payer was sent to HelloAsso for. It names nobody. */
export interface Checkout {
  /** A secret, since the return page opens with it alone. */
  id: string
  intentId: number
  label: string
  asked: Share[]
  /** HelloAsso's payments, oldest first. */
  paymentIds: string[]
  /** Until something is paid. */
  ttl?: number
  /** Raised by every change to its payments, so that an older reading of HelloAsso cannot undo a newer one. */
  version: number
}

/** What HelloAsso says of a payment. */
export interface Reading {
  id: string
  date: string
  /** Without HelloAsso's tip. */
  amountCents: number
  /** What the club has of it: nothing before it is paid, less after a refund or a dispute. */
  keptCents: number
  status: OnlineStatus
  cashOutId?: number
  cashedOutOn?: string
}

export const inTurn = (a: Reading, b: Reading): number => a.date.localeCompare(b.date) || +a.id - +b.id

/** A payment as it was last read, and what the books hold of it. */
export interface OnlinePayment extends Reading {
  label: string
  /** Of a stray: its order, and the day of its first instalment. */
  orderId?: number
  orderedOn?: string
  /** The part of a stray that a member import has booked to the bank, and the transfers that take it from there. */
  imported?: { cents: number; entryIds: string[] }
  /** An instalment that will not come, of an order that an import counted in full. The treasurer has been told. */
  isMissed?: boolean
  /** Without one it is a stray, which the treasurer files under `dueIds` or `categoryId`, or as `countedOn`. */
  checkoutId?: string
  dueIds: string[]
  categoryId?: string
  /** The money account on which the books had it already. */
  countedOn?: string
  /** Payments by card or by transfer that staff noted on fees once it was known, and that it may be. */
  likeFeeIds?: string[]
  /** The day on which one of them undid its filing. */
  reopenedOn?: string
  bookedCents: number
  /** Of the payment and of its refunds. */
  entryIds: string[]
  version: number
}

/** An order on another form, as the sweep and member imports have met it, in either order. */
export interface OnlineOrder {
  id: number
  paymentIds: string[]
  dueIds: string[]
  version: number
}

/** What a filing is about. */
export const toFileCents = ({ keptCents, imported }: OnlinePayment): number =>
  Math.max(0, keptCents - (imported?.cents ?? 0))

export const isFiled = ({ dueIds, categoryId, countedOn }: OnlinePayment): boolean =>
  dueIds.length > 0 || Boolean(categoryId ?? countedOn)

/** What its filing is to bring to the HelloAsso account. One that is set aside has none. */
export const toBookCents = (payment: OnlinePayment): number =>
  isFiled(payment) && payment.countedOn !== ONLINE_ACCOUNT ? toFileCents(payment) : 0

const FACTS = ['date', 'amountCents', 'keptCents', 'status', 'cashOutId', 'cashedOutOn'] as const

export const isAsRead = (stored: OnlinePayment | undefined, reading: Reading): boolean =>
  FACTS.every((name) => stored?.[name] === reading[name])

export const UNBOOKED = { dueIds: [], bookedCents: 0, entryIds: [], version: 0 }

/** A cardholder has thirteen months to dispute a payment. */
export const FOLLOWED_DAYS = 400

/** A fee is often noted weeks after it was paid, under the day on which it is noted. */
export const NOTED_WITHIN_DAYS = 183
