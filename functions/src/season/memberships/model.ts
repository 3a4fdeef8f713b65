import type { PaymentMeans, PaymentStatus } from '#shared/season/memberships/fees'

/** One member's place in the club for one season. */
export interface Membership {
  memberId: string
  /** The year in which it begins. */
  season: number
  planId: string
  /** As on the day of enrolment. */
  planName: string
  priceCents: number
  discount?: { amountCents: number; reason: string }
  /** What the club has given up since, by a refund or a cancellation. */
  waivedCents?: number
  /** Paid before the club kept its books here: no entry counts it, as income or as money. */
  paidBeforeCents?: number
  /** The sum of its payments: received, less refunds and bounced cheques. */
  paidCents: number
  /** Oldest first, whatever their status. */
  paymentIds?: string[]
  cancelledAt?: string
  createdAt: string
  version: number
}

export interface Share {
  memberId: string
  cents: number
}

/** One cheque, voucher or sum of money, for one member or for a family. */
export interface Payment {
  /** That of its entry in the books. */
  id: string
  season: number
  /** The day on which it changed hands, even for a cheque to cash later. */
  date: string
  means: PaymentMeans
  /** Negative for a refund. */
  amountCents: number
  /** They add up to the amount. */
  shares: Share[]
  /** A cheque's number, a voucher's code. */
  reference?: string
  bank?: string
  cashOn?: string
  /** Why it was refunded. */
  reason?: string
  /** By how much a refund lowered the fee. */
  waivedCents?: number
  /** Only what is `received` counts in `paidCents`. */
  status: PaymentStatus
  version: number
}

/** What the member pays in all. */
export const feeCents = ({ priceCents, discount, waivedCents = 0 }: Membership): number =>
  priceCents - (discount?.amountCents ?? 0) - waivedCents

/** What the books count as income. */
export const chargedCents = (membership: Membership): number => feeCents(membership) - (membership.paidBeforeCents ?? 0)

export const receivedCents = ({ paidCents, paidBeforeCents = 0 }: Membership): number => paidCents + paidBeforeCents

/** Negative when the club has received too much. */
export const dueCents = (membership: Membership): number => feeCents(membership) - receivedCents(membership)

export const shareOf = ({ shares }: Pick<Payment, 'shares'>, memberId: string): number =>
  shares.find((share) => share.memberId === memberId)?.cents ?? 0

/** Leaves nothing due on a cancelled membership: the club keeps what it has received. */
export const closedOut = (membership: Membership): Membership => ({
  ...membership,
  waivedCents: Math.max(0, (membership.waivedCents ?? 0) + dueCents(membership)),
})

export const withoutPayment = (membership: Membership, payment: Payment): Membership => ({
  ...membership,
  paidCents: membership.paidCents - shareOf(payment, membership.memberId),
  waivedCents: Math.max(0, (membership.waivedCents ?? 0) - (payment.waivedCents ?? 0)),
})
