import { notify } from '#people/public'
import type { Write } from '#platform/writes'
import { CATEGORY_IDS } from '#shared/money/accounting/accounting-rules'
import { parisDate } from '#shared/platform/format'
import { newDue, type Due, type Payment } from '../dues/model'
import { lastPayment, paidAs, shownBalance, type DueOwner } from '../dues/owners'
import { orderPaid, orderUnpaid } from './notices'
import { getOrder, replaceOrder, type StoredOrder } from './store'

export function dueOfOrder({ id, reference, memberId, createdAt, totalCents: amountCents }: StoredOrder): Due {
  return newDue({
    id,
    source: { type: 'order', id, reference },
    label: `Commande ${reference}`,
    // An entry names the order and not the buyer: only a deposit slip needs a name, that of the cheque's drawer.
    party: { id: 'shop', name: 'Clients de la boutique' },
    categoryId: CATEGORY_IDS.shopSales,
    memberId: memberId || undefined,
    date: parisDate(createdAt),
    amountCents,
    isProvisional: true,
  })
}

/** One that was delivered is to pay again if its cheque bounced. One of 0 € is paid when staff say so. */
export async function withDue(before: StoredOrder, due: Due, payments: Payment[]): Promise<StoredOrder> {
  const order = { ...before, ...shownBalance(due) }
  if (due.isCancelled || order.totalCents === 0) return order
  if (order.dueCents > 0) return { ...order, status: 'pending', payment: undefined }
  return {
    ...order,
    status: order.deliveredAt ? 'delivered' : 'paid',
    payment: paidAs(await lastPayment(due, payments)),
  }
}

/** Tells the buyer that their order is now paid, or is no longer. A bounce has a mail of its own, and a refund is no mistake. */
export function paymentNews(before: StoredOrder, after: StoredOrder, payments: Payment[]): Write[] {
  const [wasPaid, isPaid] = [before, after].map(({ status }) => status !== 'pending')
  if (wasPaid === isPaid || after.status === 'cancelled' || !after.memberId || after.totalCents === 0) return []
  if (isPaid)
    return payments.some(({ amountCents }) => amountCents > 0) ? notify([after.memberId], orderPaid(after)) : []
  return payments.some(({ status, amountCents }) => status === 'bounced' || amountCents < 0)
    ? []
    : notify([after.memberId], orderUnpaid(after))
}

export const owner: DueOwner = {
  type: 'order',
  async hear(due, payments) {
    const before = await getOrder(due.id)
    const after = await withDue(before, due, payments)
    return [replaceOrder(before, after), ...paymentNews(before, after, payments)]
  },
}
