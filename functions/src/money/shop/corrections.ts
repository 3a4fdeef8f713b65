import { notify } from '#people/public'
import { conflict } from '#platform/errors'
import type { Write } from '#platform/writes'
import { unpost } from '../accounting/posting'
import { orderUnpaid } from './notices'
import type { Step } from './progress'
import { getOrder, replaceOrder, type StoredOrder } from './store'

// The steps back. Asking again for what is already so writes nothing.

const unpaid = (order: StoredOrder): StoredOrder => ({
  ...order,
  status: 'pending',
  payment: undefined,
  entryId: undefined,
})

export function undoDelivery(before: StoredOrder): Step {
  if (before.status !== 'delivered') return { order: before, writes: [] }
  const order: StoredOrder = { ...before, status: 'paid', deliveredAt: undefined }
  return { order, writes: [replaceOrder(before, order)] }
}

/** For a payment that was never made. One that was is refunded, by cancelling the order. */
export async function undoPayment(before: StoredOrder): Promise<Step> {
  if (before.status === 'pending') return { order: before, writes: [] }
  if (before.status !== 'paid')
    throw conflict('wrong_status', "Le paiement d'une commande livrée ou annulée ne peut pas être retiré.")
  const order = unpaid(before)
  const mail = order.totalCents > 0 ? notify([order.memberId], orderUnpaid(order)) : []
  return { order, writes: [replaceOrder(before, order), ...(await unpost(before.entryId)), ...mail] }
}

/** For a cheque that bounced, whose entry the caller reverses. A cancelled order stays so. */
export async function reopenOrder(id: string, entryId: string): Promise<{ writes: Write[]; memberIds: string[] }> {
  const order = await getOrder(id)
  if (order.entryId !== entryId || order.status === 'cancelled') return { writes: [], memberIds: [] }
  return { writes: [replaceOrder(order, unpaid(order))], memberIds: [order.memberId] }
}
