import type { Write } from '#core/writes'
import { withoutPayment } from './model'
import { getMemberships, getPayment, saveMembership, savePayment } from './store'

/**
 * Makes fees due again when the cheque behind a collection bounces. Goes, inside `optimistically`, in the transaction
 * that reverses that entry, and needs `FEE_WRITES`. Gives no write for an entry that paid no fee.
 */
export async function reopenFees(entryId: string): Promise<{ writes: Write[]; memberIds: string[] }> {
  const payment = await getPayment(entryId)
  if (payment?.status !== 'received') return { writes: [], memberIds: [] }
  const memberIds = payment.shares.map(({ memberId }) => memberId)
  const memberships = [...(await getMemberships(memberIds, payment.season)).values()]
  const reopened = memberships.map((membership) => saveMembership(withoutPayment(membership, payment)))
  return { writes: [savePayment({ ...payment, status: 'bounced' }), ...reopened], memberIds }
}
