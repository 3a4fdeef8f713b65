import { conflict } from '#platform/errors'
import { parisDate } from '#shared/platform/format'
import type { Undoing } from '../dues/books'
import { lastPayment } from '../dues/owners'
import { getDue } from '../dues/store'
import { assertNotRefunded, cancelPayment, sharedPayment } from '../dues/undoing'
import { setDelivery, settle, shown, type Step } from './progress'
import type { StoredOrder } from './store'

// The steps back. Asking again for what is already so writes nothing.

export const undoDelivery = async (order: StoredOrder, now: Date): Promise<Step> =>
  order.status === 'delivered' ? setDelivery(order, undefined, now) : { order, writes: [] }

/** For a payment that was never made. One that was is refunded, by cancelling the order. */
export async function undoPayment(before: StoredOrder, now: Date): Promise<Step> {
  if (before.status === 'pending') return { order: before, writes: [] }
  if (before.status !== 'paid')
    throw conflict('wrong_status', "Le paiement d'une commande livrée ou annulée ne peut pas être retiré.")
  const [due, date] = [await getDue(before.id), parisDate(now)]
  const payment = await lastPayment(due)
  if (payment && payment.shares.length > 1) throw sharedPayment()
  // A part payment has an entry of the sale beside it, which stays.
  if (payment && !payment.isSale) return shown(before, before, await cancelPayment(payment, { date }, now))
  if (payment) await assertNotRefunded(payment, [due])
  const undone: Undoing[] = payment ? [{ payment, as: 'deleted' }] : []
  return settle(before, { ...before, status: 'pending', payment: undefined }, { date, dues: [due], undone }, now)
}
