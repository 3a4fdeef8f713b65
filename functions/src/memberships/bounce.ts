import type { Write } from '#core/writes'
import { shareOf, type Membership, type Payment } from './model'
import { getMemberships, getPayment, saveMembership, savePayment } from './store'

/** The memberships that a payment went to, as they would be without it. */
export async function withoutPayment(payment: Payment): Promise<Membership[]> {
  const memberIds = payment.shares.map(({ memberId }) => memberId)
  return [...(await getMemberships(memberIds, payment.season)).values()].map((membership) => ({
    ...membership,
    paidCents: membership.paidCents - shareOf(payment, membership.memberId),
  }))
}

/**
 * Makes fees due again when the cheque behind a collection bounces. Goes, inside `optimistically`, in the transaction
 * that reverses that entry, and needs `FEE_WRITES`. Gives no write for an entry that paid no fee.
 */
export async function reopenFees(entryId: string): Promise<{ writes: Write[]; memberIds: string[] }> {
  const payment = await getPayment(entryId)
  if (payment?.status !== 'received') return { writes: [], memberIds: [] }
  const memberships = await withoutPayment(payment)
  return {
    writes: [savePayment({ ...payment, status: 'bounced' }), ...memberships.map(saveMembership)],
    memberIds: memberships.map(({ memberId }) => memberId),
  }
}
