import type { FeeChoice } from '#shared/season/memberships/memberships'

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
  /** Its fee. The four amounts below repeat that due's, so that a list of members reads nothing more. */
  dueId: string
  /** What the club has given up since, by a refund or a cancellation. */
  waivedCents?: number
  paidBeforeCents?: number
  paidCents: number
  /** What HelloAsso is to take in later instalments. */
  scheduledCents?: number
  /** What staff chose for it, on a duplicate that is being merged. */
  onMerge?: FeeChoice
  cancelledAt?: string
  createdAt: string
  version: number
}

/** Its price, less its discount. */
export const askedCents = ({ priceCents, discount }: Pick<Membership, 'priceCents' | 'discount'>): number =>
  priceCents - (discount?.amountCents ?? 0)

/** What the member pays in all. */
export const feeCents = (membership: Membership): number => askedCents(membership) - (membership.waivedCents ?? 0)

export const receivedCents = ({ paidCents, paidBeforeCents = 0 }: Membership): number => paidCents + paidBeforeCents

/** Negative when the club has received too much. */
export const dueCents = (membership: Membership): number => feeCents(membership) - receivedCents(membership)
