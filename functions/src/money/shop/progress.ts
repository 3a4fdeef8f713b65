import { notify } from '#people/public'
import { conflict } from '#platform/errors'
import type { Write } from '#platform/writes'
import { CATEGORY_IDS } from '#shared/money/accounting/accounting-rules'
import type { StatusChange } from '#shared/money/shop/shop'
import type { OrderStatus } from '#shared/money/shop/shop-rules'
import { parisDate } from '#shared/platform/format'
import { assertReturnable, post, type Posting } from '../accounting/posting'
import { orderCancelled, orderPaid } from './notices'
import { productsIn, stockMoves } from './ordering'
import { replaceOrder, type StoredOrder } from './store'

export interface Step {
  order: StoredOrder
  writes: Write[]
}
type Change<Status> = Extract<StatusChange, { status: Status }>

const NEXT: Record<OrderStatus, OrderStatus[]> = {
  pending: ['paid', 'cancelled'],
  paid: ['delivered', 'cancelled'],
  delivered: [],
  cancelled: [],
}

const WHY_NOT: Record<OrderStatus, string> = {
  pending: "Cette commande n'est pas encore payée.",
  paid: 'Cette commande est déjà payée.',
  delivered: 'Cette commande a déjà été livrée.',
  cancelled: 'Cette commande a été annulée.',
}

const sourceOf = ({ id, reference }: StoredOrder): Posting['source'] => ({ type: 'order', id, reference })

async function pay(order: StoredOrder, { means, paidOn: given, cheque }: Change<'paid'>, now: Date): Promise<Step> {
  const paidOn = given ?? parisDate(now)
  // An order that was delivered is to pay again if its cheque bounced.
  const paid: StoredOrder = { ...order, status: order.deliveredAt ? 'delivered' : 'paid', payment: { means, paidOn } }
  if (order.totalCents === 0) return { order: paid, writes: [] }
  // The entry names the order and not the buyer: only a deposit slip needs a name, that of the cheque's drawer.
  const sale: Posting = {
    kind: 'income',
    date: paidOn,
    description: `Boutique, commande ${order.reference}`,
    amountCents: order.totalCents,
    categoryId: CATEGORY_IDS.shopSales,
    means,
    cheque: means === 'cheque' ? cheque : undefined,
    source: sourceOf(order),
  }
  const { entryId, writes } = await post(sale, now, 'paidOn')
  return { order: { ...paid, entryId }, writes: [...writes, ...notify([order.memberId], orderPaid(order))] }
}

async function reverse(order: StoredOrder, change: Change<'cancelled'>, now: Date): Promise<Write[]> {
  const { entryId, reference, payment } = order
  if (change.chequeReturned) await assertReturnable(payment?.means, entryId)
  const refundBy = change.chequeReturned ? undefined : change.refundBy
  if (!entryId) return []
  const description = `Boutique, annulation de la commande ${reference}`
  const date = parisDate(now)
  return (await post({ kind: 'reversal', entryId, refundBy, date, description, source: sourceOf(order) }, now)).writes
}

async function cancel(before: StoredOrder, change: Change<'cancelled'>, now: Date): Promise<Step> {
  const cancellation = { at: now.toISOString(), reason: change.reason }
  const order: StoredOrder = { ...before, status: 'cancelled', cancellation }
  const [products, reversal] = await Promise.all([productsIn(order.lines), reverse(order, change, now)])
  const mail = notify([order.memberId], orderCancelled(order, change.chequeReturned))
  const back = order.lines.filter(
    ({ productId, variant }) => !order.deliveredAt && products.get(productId)?.stock[variant] !== undefined,
  )
  const restocked = back.map((line) => order.lines.indexOf(line))
  return { order: { ...order, restocked }, writes: [...stockMoves(back, products, 1), ...reversal, ...mail] }
}

function step(order: StoredOrder, change: StatusChange, now: Date): Promise<Step> | Step {
  if (change.status === 'paid') return pay(order, change, now)
  if (change.status === 'cancelled') return cancel(order, change, now)
  return { order: { ...order, status: 'delivered', deliveredAt: now.toISOString() }, writes: [] }
}

/** Asking again for what is already so writes nothing. */
export async function advance(before: StoredOrder, change: StatusChange, now: Date): Promise<Step> {
  const isRepeat =
    before.status === change.status && (change.status !== 'paid' || change.means === before.payment?.means)
  if (isRepeat) return { order: before, writes: [] }
  if (!NEXT[before.status].includes(change.status)) throw conflict('wrong_status', WHY_NOT[before.status])
  const { order, writes } = await step(before, change, now)
  return { order, writes: [replaceOrder(before, order), ...writes] }
}

/** Holds stock, and owes nothing yet. One that was delivered before its cheque bounced is a debt instead. */
export const isReservation = ({ status, deliveredAt }: StoredOrder): boolean => status === 'pending' && !deliveredAt

/** Once paid, there is money to give back, and only the club can cancel. */
export function withdraw(order: StoredOrder, now: Date): Promise<Step> {
  if (order.status === 'paid')
    throw conflict('wrong_status', "Cette commande est déjà payée. Pour l'annuler, contactez le club.")
  if (order.deliveredAt) throw conflict('wrong_status', WHY_NOT.delivered)
  return advance(order, { status: 'cancelled', reason: null }, now)
}
