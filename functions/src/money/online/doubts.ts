// A fee that staff note as paid by card or by transfer, with no order number, may be already filed as income.
// And once such a fee is cancelled, a payment that was filed as counted by it is counted no more.
import { groupBy } from '#platform/lists'
import type { Tasks } from '#platform/outbox'
import { inSteps, type Write } from '#platform/writes'
import { CATEGORY_IDS } from '#shared/money/accounting/accounting-rules'
import { ONLINE_ACCOUNT } from '#shared/money/online/online-rules'
import { parisDate } from '#shared/platform/format'
import { sum } from '#shared/platform/money'
import { addDays } from '#shared/platform/time'
import type { Payment } from '../dues/model'
import { tellTreasurer } from '../dues/notices'
import { getPayment } from '../dues/store'
import { inTurn, isFiled, NOTED_WITHIN_DAYS, toFileCents, type OnlinePayment } from './model'
import { filingUndone } from './notices'
import { familyOf, whoPaidEach } from './payers'
import { saveOnlinePayment, straysSince } from './store'
import { feesLike, unfiled } from './strays'

/** How well a fee fits the payments of one order: 0 if it cannot be theirs. */
async function fit(fee: Payment, order: OnlinePayment[]): Promise<number> {
  const first = order[0] as OnlinePayment
  const day = first.orderedOn ?? first.date
  const wholeCents = sum(order.map((each) => (each.status === 'scheduled' ? each.amountCents : toFileCents(each))))
  if (day > fee.date || wholeCents < fee.amountCents) return 0
  // A transfer is the less likely to be this order, so it does not take a card's place.
  const before = (await feesLike(first)).filter(({ means }) => fee.means !== 'card' || means === 'card')
  const leftCents = wholeCents - sum(before.map(({ amountCents }) => amountCents))
  const [isSameDay, isExact] = [day === fee.date, leftCents === fee.amountCents]
  const waits = !order.some(isFiled)
  const isFee = order.some(({ categoryId, reopenedOn }) => reopenedOn !== undefined || categoryId === CATEGORY_IDS.fees)
  const fits = isFee ? leftCents >= fee.amountCents : isExact && (waits || isSameDay)
  return fits ? 1 + Number(waits) + 2 * Number(isExact) + 4 * Number(isSameDay) : 0
}

async function ofItsFamily(fee: Payment, orders: OnlinePayment[][]): Promise<OnlinePayment[][]> {
  if (orders.length === 0) return []
  const [isFamily, payers] = await Promise.all([familyOf(fee), whoPaidEach(orders.flat())])
  return orders.filter((order) => order.some(({ id }) => isFamily(payers.get(id))))
}

/** Each fee puts one order in doubt at most, so that it takes no more out of the books than it brought. */
async function likeliest(fee: Payment, orders: OnlinePayment[][]): Promise<OnlinePayment[] | undefined> {
  const fits = new Map(await Promise.all(orders.map(async (order) => [order, await fit(fee, order)] as const)))
  const fitting = orders.filter((order) => fits.get(order))
  const likely = fee.means === 'card' ? fitting : await ofItsFamily(fee, fitting)
  const best = Math.max(...likely.map((order) => fits.get(order) ?? 0))
  return likely.findLast((order) => fits.get(order) === best)
}

const isLike = ({ likeFeeIds }: OnlinePayment, fee: Payment): boolean => Boolean(likeFeeIds?.includes(fee.id))

async function countedTwice(fee: Payment, strays: OnlinePayment[]): Promise<OnlinePayment | undefined> {
  const open = strays.filter((stray) => stray.categoryId ?? !isFiled(stray))
  const orders = [...groupBy(open, ({ orderId, id }) => [orderId ?? id]).values()]
  const isDoubted = (stray: OnlinePayment): boolean => isLike(stray, fee)
  const order = strays.some(isDoubted) ? orders.find((each) => each.some(isDoubted)) : await likeliest(fee, orders)
  return order?.find((each) => !isDoubted(each))
}

function countedNoMore(fee: Payment, strays: OnlinePayment[]): OnlinePayment | undefined {
  const counted = strays.filter(({ countedOn }) => countedOn && countedOn !== ONLINE_ACCOUNT)
  if (strays.some((stray) => isLike(stray, fee))) return counted.find((stray) => isLike(stray, fee))
  return counted.findLast(
    (stray) => (stray.orderedOn ?? stray.date) === fee.date && toFileCents(stray) === fee.amountCents,
  )
}

async function nextStep(paymentId: string, now: Date): Promise<Write[]> {
  const fee = await getPayment(paymentId)
  if (!fee) return []
  const strays = (await straysSince(addDays(fee.date, -NOTED_WITHIN_DAYS))).sort(inTurn)
  const stray = fee.status === 'received' ? await countedTwice(fee, strays) : countedNoMore(fee, strays)
  if (!stray) return []

  const { payment, writes } = await unfiled([], stray, now)
  const today = parisDate(now)
  // One mail stands for a whole import.
  const isTold = strays.some((each) => each.reopenedOn === today && !isFiled(each) && toFileCents(each) > 0)
  const news = isFiled(stray) && !isTold ? [await tellTreasurer(filingUndone(stray, fee))] : []
  const doubt = {
    likeFeeIds: [...new Set([...(stray.likeFeeIds ?? []), fee.id])],
    reopenedOn: isFiled(stray) ? today : stray.reopenedOn,
  }
  return [saveOnlinePayment({ ...payment, ...doubt }), ...writes, ...news]
}

/** Gives the treasurer back the payment that this fee is likeliest to be, so that it counts once. Harmless to repeat. */
export async function doubtFiling({ paymentId }: Tasks['doubt-filing'], now: Date): Promise<void> {
  await inSteps(() => nextStep(paymentId, now))
}
