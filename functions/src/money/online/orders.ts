// An order on another HelloAsso form can reach the books twice: by the sweep, and by a member import of its export.
import { byId } from '#platform/lists'
import type { Tasks } from '#platform/outbox'
import { inSteps, type Write } from '#platform/writes'
import { accountFor } from '#shared/money/accounting/accounting-rules'
import { sum } from '#shared/platform/money'
import { shareOf, type Payment } from '../dues/model'
import { tellTreasurer } from '../dues/notices'
import type { DueOwner } from '../dues/owners'
import { currentDues, paymentsOf } from '../dues/store'
import { inTurn, type OnlineOrder, type OnlinePayment } from './model'
import { instalmentMissed } from './notices'
import { postFromAccount } from './posting'
import { getOnlineOrder, getOnlinePayments, saveOnlineOrder, saveOnlinePayment } from './store'
import { posted } from './strays'

/** What its fees count as paid by card. A refund of them lowers it only as far as HelloAsso has given money back. */
async function importedCents({ id, dueIds }: OnlineOrder, strays: OnlinePayment[]): Promise<number> {
  // A fee whose import was undone may have been imported again, from another order.
  const own = [...(await currentDues(dueIds))].filter(([listed, due]) => due.id !== listed || due.onlineOrderId === id)
  const dues = [...byId(own.map(([, due]) => due)).values()]
  const payments = (await paymentsOf(...dues)).filter(
    ({ means, status }) => means !== 'online' && status === 'received',
  )
  const total = (some: Payment[]): number => sum(dues.flatMap((due) => some.map((each) => shareOf(each, due.id))))
  const paidCents = total(payments.filter(({ means, amountCents }) => means === 'card' && amountCents > 0))
  const refundedCents = -total(payments.filter(({ amountCents }) => amountCents < 0))
  const taken = strays.filter(({ status }) => ['paid', 'refunded', 'disputed'].includes(status))
  const lostCents = sum(taken.map(({ amountCents, keptCents }) => amountCents - keptCents))
  return Math.max(0, paidCents - Math.min(refundedCents, lostCents))
}

/** The import has put that money on the bank, and HelloAsso holds it until its cash-out. */
async function move(stray: OnlinePayment, cents: number, now: Date): Promise<Write[]> {
  const { cents: bookedCents = 0, entryIds = [] } = stray.imported ?? {}
  const part = { ...stray, keptCents: cents, bookedCents, entryIds }
  const { payment, writes } = await postFromAccount(part, accountFor('card', 'income'), now)
  return [saveOnlinePayment({ ...stray, imported: { cents, entryIds: payment.entryIds } }), ...writes]
}

/** An export does not say that an order is in instalments, so its import counts those that have yet to be taken. */
async function tellMissed(strays: OnlinePayment[], awaitedCents: number): Promise<Write[]> {
  const comingCents = sum(strays.flatMap(({ status, amountCents }) => (status === 'scheduled' ? amountCents : [])))
  const missed = strays.find(({ status, isMissed }) => ['refused', 'cancelled'].includes(status) && !isMissed)
  if (!missed || awaitedCents <= comingCents) return []
  return [saveOnlinePayment({ ...missed, isMissed: true }), await tellTreasurer(instalmentMissed(missed))]
}

async function nextStep(owners: DueOwner[], { orderId, dueId }: Tasks['follow-order'], now: Date): Promise<Write[]> {
  const order = await getOnlineOrder(orderId)
  if (dueId && !order.dueIds.includes(dueId)) return [saveOnlineOrder({ ...order, dueIds: [...order.dueIds, dueId] })]
  const strays = [...(await getOnlinePayments(order.paymentIds)).values()].filter(({ checkoutId }) => !checkoutId)
  let leftCents = await importedCents(order, strays)
  for (const stray of strays.sort(inTurn)) {
    const cents = Math.min(leftCents, stray.keptCents)
    if (cents !== (stray.imported?.cents ?? 0)) return move(stray, cents, now)
    const { payment, writes } = await posted(owners, stray, now)
    if (writes.length > 0) return [saveOnlinePayment(payment), ...writes]
    leftCents -= cents
  }
  return tellMissed(strays, leftCents)
}

/** Leaves to a filing only what no import has booked. Ends on a reading that leaves nothing to do. Harmless to repeat. */
export async function followOrder(owners: DueOwner[], task: Tasks['follow-order'], now: Date): Promise<void> {
  await inSteps(() => nextStep(owners, task, now))
}
