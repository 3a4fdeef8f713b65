import { enqueue, enqueueEach, outboxId, type FeatureTasks, type Task, type Tasks } from '#platform/outbox'
import { getMany, type Key } from '#platform/table'
import { transact } from '#platform/writes'
import { daysAfter, parisDate } from '#shared/platform/format'
import { toInstant } from '#shared/platform/time'
import type { DueOwner } from '../dues/owners'
import { postCashOut } from './cash-outs'
import { doubtFiling } from './doubts'
import { followCheckout } from './following'
import { accessOf, listPayments, type Access, type Listed } from './helloasso'
import { keyRefused } from './http'
import { stopInstalments } from './instalments'
import { FOLLOWED_DAYS, isAsRead } from './model'
import { followOrder } from './orders'
import { cashOutKey, checkoutIdOf, getOnlineOrder, getOnlinePayments, getOnlineSettings, noteSweep } from './store'
import { followStray } from './strays'

declare module '#platform/outbox' {
  interface Tasks {
    'follow-checkout': { checkoutId: string }
    /** One page of HelloAsso's payments. */
    'sweep-online': { page?: { from: string; token: string } }
    'post-cash-out': { cashOutId: number; day: string }
  }
}

/** A club that is not connected makes no call. */
async function connected(work: (access: Access, since: string) => Promise<void>): Promise<void> {
  const settings = await getOnlineSettings()
  if (settings.connection && settings.since) await work(await accessOf(settings), settings.since)
}

/** Every card that a bank turns down is listed. It matters only if an import has counted its order as paid. */
const isOfNoConsequence = async ({ status, orderId }: Listed): Promise<boolean> =>
  ['refused', 'cancelled'].includes(status) && (!orderId || (await getOnlineOrder(orderId)).dueIds.length === 0)

/** Reads every recent payment, not only those that HelloAsso marks as changed, so that it rests on no earlier sweep. */
const sweep = (owners: DueOwner[], { page }: Tasks['sweep-online'], taskId: string): Promise<void> =>
  connected(async (access, since) => {
    const now = new Date()
    const starts = [toInstant(`${since}T00:00`), daysAfter(now, -FOLLOWED_DAYS)]
    const from = page?.from ?? (starts.toSorted()[1] as string)
    const { payments, next } = (await listPayments(access, from, page?.token)) ?? {}
    if (!payments) throw keyRefused()

    const stored = await getOnlinePayments(payments.map(({ id }) => id))
    const tasks: Task[] = []
    const strays: Listed[] = []
    for (const payment of payments) {
      const known = stored.get(payment.id)
      if (isAsRead(known, payment) || (!known && (await isOfNoConsequence(payment)))) continue
      const checkoutId = known?.checkoutId ?? (payment.intentId && (await checkoutIdOf(payment.intentId)))
      if (checkoutId && (!known || known.checkoutId)) tasks.push({ kind: 'follow-checkout', checkoutId })
      else strays.push(payment)
    }

    const cashOuts = new Map(payments.flatMap(({ cashOutId: id, cashedOutOn: day }) => (id && day ? [[id, day]] : [])))
    const posted = new Set((await getMany<Key>([...cashOuts.keys()].map(cashOutKey))).map(({ sk }) => sk))
    for (const [cashOutId, day] of cashOuts)
      if (!posted.has(cashOutKey(cashOutId).sk)) tasks.push({ kind: 'post-cash-out', cashOutId, day })
    if (next) tasks.push({ kind: 'sweep-online', page: { from, token: next } })

    const distinct = new Map(tasks.map((task) => [outboxId(taskId, JSON.stringify(task)), task]))
    await enqueueEach([...distinct].map(([id, task]) => [enqueue(task, id)]))
    // Last, so that one whose entry the books refuse holds back no checkout, and no later page.
    for (const stray of strays) await followStray(owners, stray, now)
    if (!next) await transact([noteSweep(now.toISOString())])
  })

/** The office hands in the owners, as `system/wired` does for the function. */
export const onlineTasks = (owners: () => Promise<DueOwner[]>): FeatureTasks => ({
  runners: {
    'follow-checkout': ({ checkoutId }) =>
      connected(async (access) => followCheckout(await owners(), access, checkoutId, new Date())),
    'stop-instalments': ({ intentId }) =>
      connected(async (access) => stopInstalments(await owners(), access, intentId, new Date())),
    'follow-order': async (task) => followOrder(await owners(), task, new Date()),
    'doubt-filing': (task) => doubtFiling(task, new Date()),
    'sweep-online': async (task, id) => sweep(await owners(), task, id),
    'post-cash-out': ({ cashOutId, day }) => connected((access) => postCashOut(access, cashOutId, day, new Date())),
  },
  scheduled: (now) => [{ occasion: parisDate(now), task: { kind: 'sweep-online' } }],
})
