// Makes the books follow a checkout, from a reading of HelloAsso and from nothing else.
import { groupBy } from '#platform/lists'
import { optimistically, Outdated, transact, type Write } from '#platform/writes'
import { apportion } from '#shared/money/dues/dues-rules'
import { sum } from '#shared/platform/money'
import { shareOf, type Due, type Share } from '../dues/model'
import { tell, type DueOwner } from '../dues/owners'
import { currentDues, getDues, saveDue } from '../dues/store'
import { readIntent, type Access, type Payer } from './helloasso'
import { isAsRead, UNBOOKED, type Checkout, type OnlinePayment, type Reading } from './model'
import { newsOf } from './notices'
import { postToDues, sharesOf } from './posting'
import { getCheckout, getOnlinePayments, saveCheckout, saveOnlinePayment } from './store'

/** What a checkout asked of each due, or of the one that has absorbed it since. */
export async function askedNow({ asked }: Checkout): Promise<{ due: Due; cents: number }[]> {
  const current = await currentDues(asked.map(({ dueId }) => dueId))
  const parts = asked.map(({ dueId, cents }) => ({ due: current.get(dueId) as Due, cents }))
  return [...groupBy(parts, ({ due }) => [due.id]).values()].map((same) => ({
    due: same[0]?.due as Due,
    cents: sum(same.map(({ cents }) => cents)),
  }))
}

/** What each due still awaits, so that instalments end on the cent. */
async function awaited(checkout: Checkout, payments: OnlinePayment[]): Promise<Share[]> {
  const shares = await sharesOf(payments.flatMap(({ entryIds }) => entryIds))
  const asked = (await askedNow(checkout)).map(({ due, cents }) => ({ dueId: due.id, cents }))
  const left = asked.map(({ dueId, cents }) => ({ dueId, cents: Math.max(0, cents - shareOf({ shares }, dueId)) }))
  return left.some(({ cents }) => cents > 0) ? left : asked
}

/** Notes on each due its part of the instalments to come, which nobody is then asked for again. */
function scheduling(
  { intentId }: Checkout,
  payments: OnlinePayment[],
  weights: Share[],
): (due: Due, shares?: Share[]) => Due {
  const coming = sum(payments.map(({ status, amountCents }) => (status === 'scheduled' ? amountCents : 0)))
  return (due, shares = []) => {
    const left = weights.map(({ dueId, cents }) => Math.max(0, cents - shareOf({ shares }, dueId)))
    const parts = apportion(coming, sum(left) > 0 ? left : weights.map(({ cents }) => cents))
    const { [intentId]: _before, ...others } = due.scheduled ?? {}
    const cents = parts[weights.findIndex(({ dueId }) => dueId === due.id)]
    return { ...due, scheduled: cents ? { ...others, [intentId]: cents } : others }
  }
}

/** A form that is gone names nobody, and the treasurer must know whom to refund. */
const naming = (due: Due, { name, email }: Payer): Due =>
  due.source.type === 'form' && !due.name ? { ...due, name, email } : due

/** One transaction: it moves the money of one payment at most, and the last one notes what is to come. */
async function nextStep(
  owners: DueOwner[],
  checkout: Checkout,
  { readings, payer }: { readings: Reading[]; payer: Payer },
  now: Date,
): Promise<{ writes: Write[]; isLast: boolean }> {
  const { id: checkoutId, label, asked } = checkout
  const stored = await getOnlinePayments([...checkout.paymentIds, ...readings.map(({ id }) => id)])
  const merged = (reading: Reading): OnlinePayment => {
    const known = { ...UNBOOKED, label, ...stored.get(reading.id), ...reading }
    // The sweep may have taken it for a stray, and the treasurer filed it since.
    return known.entryIds.length > 0 || known.countedOn
      ? known
      : { ...known, checkoutId, label, dueIds: asked.map(({ dueId }) => dueId) }
  }
  // A term that HelloAsso has dropped will not come.
  const dropped = [...stored.values()].filter(
    ({ id, status }) => status === 'scheduled' && !readings.some((reading) => reading.id === id),
  )
  const payments = [
    ...readings.map(merged),
    ...dropped.map((each) => ({ ...each, status: 'cancelled' as const })),
  ].filter((each) => each.checkoutId === checkoutId)
  const paymentIds = [...new Set([...checkout.paymentIds, ...payments.map(({ id }) => id)])]
  const next = saveCheckout({ ...checkout, paymentIds, ttl: undefined })
  const weights = await awaited(checkout, payments)

  const moved = payments.find(({ keptCents, bookedCents }) => keptCents !== bookedCents)
  const changed = payments.filter((each) => !isAsRead(stored.get(each.id), each) || !stored.get(each.id)?.checkoutId)
  if (!moved && changed.length === 0) return { writes: [], isLast: true }

  const others = changed.filter((each) => each.keptCents === each.bookedCents)
  const schedule = scheduling(checkout, payments, weights)
  const posted = moved && (await postToDues(moved, weights, now, (due, shares) => schedule(naming(due, payer), shares)))
  const dues = posted?.booked.dues ?? (await getDues(weights.map(({ dueId }) => dueId))).map((due) => schedule(due))
  // It was absorbed since the weights were read, and what it took now would stay with nobody.
  if (dues.some(({ absorbedBy }) => absorbedBy)) throw new Outdated()
  const refused = others.filter(({ id, status }) => status === 'refused' && stored.get(id)?.status !== status)
  return {
    writes: [
      ...next,
      ...[...others, ...(posted ? [posted.payment] : [])].map(saveOnlinePayment),
      ...(await tell(owners, posted?.booked ?? { dues, payments: [], writes: dues.map(saveDue) })),
      ...(await newsOf({ dues, payments, moved, refused: stored.size > 0 ? refused : [] })),
    ],
    isLast: payments.every((each) => each === moved || each.keptCents === each.bookedCents),
  }
}

/** Harmless to repeat, and to run twice at once. */
export async function followCheckout(owners: DueOwner[], access: Access, id: string, now: Date): Promise<void> {
  for (let done = false; !done;)
    done = await optimistically(async () => {
      // Before HelloAsso is read, so that its version vouches for the reading.
      const checkout = await getCheckout(id)
      const order = checkout && (await readIntent(access, checkout.intentId, id))
      if (!checkout || !order?.readings.length) return true
      const { writes, isLast } = await nextStep(owners, checkout, order, now)
      await transact(writes)
      return isLast
    })
}
