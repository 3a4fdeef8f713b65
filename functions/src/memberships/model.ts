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
  /** Received, less refunds and bounced cheques. */
  paidCents: number
  cancelledAt?: string
  createdAt: string
  version: number
}

export const dueCents = ({ priceCents, discount, paidCents }: Membership): number =>
  priceCents - (discount?.amountCents ?? 0) - paidCents
