import type { EntrySource } from '#money/public'
import type { Write } from '#platform/writes'
import type { Means } from '#shared/money/accounting/accounting-rules'
import type { PaymentMeans } from '#shared/season/memberships/fees'
import { withoutPayment } from './model'
import { getMemberships, getPayment, saveMembership, savePayment } from './store'

/**
 * Makes fees due again when the cheque behind a collection bounces. Goes, inside `optimistically`, in the transaction
 * that reverses that  entry. Gives no write for an entry that paid no fee.
 */
async function reopenFees(entryId: string): Promise<{ writes: Write[]; memberIds: string[] }> {
  const payment = await getPayment(entryId)
  if (payment?.status !== 'received') return { writes: [], memberIds: [] }
  const memberIds = payment.shares.map(({ memberId }) => memberId)
  const memberships = [...(await getMemberships(memberIds, payment.season)).values()]
  const reopened = memberships.map((membership) => saveMembership(withoutPayment(membership, payment)))
  return { writes: [savePayment({ ...payment, status: 'bounced' }), ...reopened], memberIds }
}

/** Fees tell Pass'Sport from other vouchers, and have no direct debit. */
function feeMeans(means: Means, before: PaymentMeans): PaymentMeans {
  if (means === 'voucher' && before === 'pass-sport') return before
  return means === 'direct-debit' ? 'transfer' : means
}

const follow: EntrySource['follow'] = async ({ id, means: filed, cheque }) => {
  const before = await getPayment(id)
  if (!before || !filed) return undefined
  const means = feeMeans(filed, before.means)
  if (means === before.means && !cheque) return undefined
  return savePayment({ ...before, means, reference: cheque?.number, bank: cheque?.bank, cashOn: cheque?.cashOn })
}

export const source: EntrySource = { type: 'membership', follow, reopen: reopenFees }
