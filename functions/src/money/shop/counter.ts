import { conflict, notFound } from '#platform/errors'
import type { CounterSale } from '#shared/money/shop/shop'
import { parisDate } from '#shared/platform/format'
import type { Undoing } from '../dues/books'
import { restOf } from '../dues/paying'
import { getDue, paymentsOf } from '../dues/store'
import { draftOrder } from './ordering'
import { dueOfOrder } from './owner'
import { restock, settle, type Step } from './progress'
import type { StoredOrder } from './store'

// A sale at the gym: an order with no buyer, which is paid and handed over at once.

export async function sell({ means, ...input }: CounterSale, now: Date): Promise<Step> {
  const { order, writes: taken } = await draftOrder({ ...input, note: null }, '', now)
  const [due, paidOn] = [{ ...dueOfOrder(order), isProvisional: false }, parisDate(now)]
  const sold: StoredOrder = { ...order, status: 'delivered', deliveredAt: order.createdAt, payment: { means, paidOn } }
  const step = await settle(order, sold, { date: paidOn, dues: [due], payments: restOf(due, { paidOn, means }) }, now)
  return { ...step, writes: [...taken, ...step.writes] }
}

/** For a slip of the finger: the articles go back, and the entry is deleted. */
export async function unsell(before: StoredOrder, now: Date): Promise<Step> {
  if (before.memberId) throw notFound("Cette vente n'existe pas.")
  if (before.status === 'cancelled') return { order: before, writes: [] }
  const due = await getDue(before.id)
  const [payment, ...others] = await paymentsOf(due)
  if (others.length > 0 || (payment && (payment.status !== 'received' || !payment.isSale)))
    throw conflict(
      'wrong_status',
      'Le paiement de cette vente a changé depuis : annulez-la dans la liste des commandes.',
    )
  const kept = { ...before, deliveredAt: undefined, payment: undefined }
  const { restocked, writes } = await restock(kept)
  const undone: Undoing[] = payment ? [{ payment, as: 'deleted' }] : []
  const cancellation = { at: now.toISOString(), reason: 'Vente notée par erreur' }
  const movement = { date: parisDate(now), dues: [{ ...due, amountCents: 0, isCancelled: true }], undone }
  const step = await settle(before, { ...kept, status: 'cancelled', cancellation, restocked }, movement, now)
  return { ...step, writes: [...step.writes, ...writes] }
}
