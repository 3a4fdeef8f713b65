import type { Write } from '#core/writes'
import type { Means } from '#shared/accounting-rules'
import type { PaymentMeans } from '#shared/fees'
import { findClaim, replaceClaim } from '../claims/store'
import { change, getInvoices } from '../invoices/store'
import { getPayment, savePayment } from '../memberships/store'
import { findOrder, replaceOrder } from '../shop/store'
import type { EntryRecord, Source } from './model'

type Follower = (entry: EntryRecord, sourceId: string) => Promise<Write | undefined>

const claim: Follower = async ({ id, categoryId, means, receipt }, sourceId) => {
  const before = await findClaim(sourceId)
  if (categoryId && before?.decision?.entryId === id) return replaceClaim(before, { ...before, categoryId, receipt })
  if (means && before?.payment?.entryId === id)
    return replaceClaim(before, { ...before, payment: { ...before.payment, means } })
}

const invoice: Follower = async ({ id, categoryId, means, cheque }, sourceId) => {
  const [before] = await getInvoices([sourceId])
  if (categoryId && before?.issue?.entryId === id) return change(before, { categoryId }).writes[0]
  if (means && before?.payment?.entryId === id)
    return change(before, { payment: { ...before.payment, means, cheque } }).writes[0]
}

const order: Follower = async ({ id, means }, sourceId) => {
  const before = await findOrder(sourceId)
  if (means && before?.payment && before.entryId === id)
    return replaceOrder(before, { ...before, payment: { ...before.payment, means } })
}

/** Fees tell Pass'Sport from other vouchers, and have no direct debit. */
function feeMeans(means: Means, before: PaymentMeans): PaymentMeans {
  if (means === 'voucher' && before === 'pass-sport') return before
  return means === 'direct-debit' ? 'transfer' : means
}

const membership: Follower = async ({ id, means: filed, cheque }) => {
  const before = await getPayment(id)
  if (!before || !filed) return undefined
  const means = feeMeans(filed, before.means)
  if (means === before.means && !cheque) return undefined
  return savePayment({ ...before, means, reference: cheque?.number, bank: cheque?.bank, cashOn: cheque?.cashOn })
}

const FOLLOWERS: Partial<Record<Source['type'], Follower>> = { claim, invoice, order, membership }

/** Goes with a correction to a posted entry, so that what posted it shows the same category and payment. */
export async function followSource(entry: EntryRecord): Promise<Write[]> {
  const write = entry.source && (await FOLLOWERS[entry.source.type]?.(entry, entry.source.id))
  return write ? [write] : []
}
