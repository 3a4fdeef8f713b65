import * as z from 'zod'
import { actsFor, serve, spend, type Caller } from '#people/public'
import { linkExpired, notFound } from '#platform/errors'
import { byId } from '#platform/lists'
import { enqueue } from '#platform/outbox'
import type { ApiHandler } from '#platform/serve'
import { onlineRoutes, type CheckoutView, type OnlinePaymentView } from '#shared/money/online/online'
import { daysAfter, parisDate } from '#shared/platform/format'
import { sum } from '#shared/platform/money'
import { givingHandlers } from '../donations/giving'
import { byAge, owedCents, type Due } from '../dues/model'
import type { DueOwner } from '../dues/owners'
import { currentDues } from '../dues/store'
import { dueViews } from '../dues/views'
import { startCheckout } from './checkouts'
import { changeOffer, connect, disconnect, settingsView, tryAccess } from './connection'
import { askedNow, followCheckout } from './following'
import { accessOf, checkoutNamedBy, payerOf } from './helloasso'
import { FOLLOWED_DAYS, inTurn, isFiled, toFileCents, type Checkout, type OnlinePayment } from './model'
import * as store from './store'
import { fileStray } from './strays'

const named = z.object({ id: z.int().optional(), checkoutIntentId: z.int().nullish() })

/** A `Payment` may bring no metadata, but a later instalment is known by its number. */
async function checkoutIn(eventType: string, data: unknown, metadata: unknown): Promise<Checkout | undefined> {
  const { id, checkoutIntentId } = named.safeParse(data).data ?? {}
  const checkoutId =
    checkoutNamedBy(metadata) ??
    (checkoutIntentId ? await store.checkoutIdOf(checkoutIntentId) : undefined) ??
    (id && eventType === 'Payment' ? (await store.getOnlinePayment(String(id)))?.checkoutId : undefined)
  return checkoutId ? store.getCheckout(checkoutId) : undefined
}

const answersFor = (caller: Caller, { memberId, email }: Due): boolean =>
  memberId ? actsFor(caller, memberId) : email === caller.account.email

async function linkedDues(token: string): Promise<Due[]> {
  const link = await store.getPayLink(token)
  if (!link) throw linkExpired("Ce lien de paiement n'est plus valable. Demandez-en un autre au club.")
  return [...byId([...(await currentDues(link.dueIds)).values()]).values()]
}

async function checkoutView(id: string): Promise<CheckoutView> {
  const checkout = await store.getCheckout(id)
  if (!checkout) throw linkExpired("Ce paiement n'existe pas, ou a été abandonné.")
  const payments = [...(await store.getOnlinePayments(checkout.paymentIds)).values()]
  return {
    label: checkout.label,
    totalCents: sum(checkout.asked.map(({ cents }) => cents)),
    toRefundCents: sum((await askedNow(checkout)).map(({ due }) => Math.max(0, -owedCents(due)))),
    payments: payments.sort(inTurn),
  }
}

async function paymentViews(payments: OnlinePayment[]): Promise<OnlinePaymentView[]> {
  const current = await currentDues(payments.flatMap(({ dueIds }) => dueIds))
  const dues = byId(await dueViews([...current.values()]))
  return payments.map((payment) => {
    const dueIds = payment.dueIds.map((id) => current.get(id)?.id ?? id)
    const names = [...new Set(dueIds.flatMap((id) => dues.get(id)?.name ?? []))]
    const filing = { isStray: !payment.checkoutId, isFiled: isFiled(payment), toFileCents: toFileCents(payment) }
    return { ...payment, dueIds, names, ...filing, isReopened: payment.reopenedOn !== undefined }
  })
}

export function onlineHandler(owners: DueOwner[]): ApiHandler {
  async function follow(checkout: Checkout | undefined, now: Date): Promise<void> {
    const settings = checkout && (await store.getOnlineSettings())
    if (checkout && settings?.connection) await followCheckout(owners, await accessOf(settings), checkout.id, now)
  }

  return serve(
    onlineRoutes,
    {
      'POST /api/me/checkouts': async ({ body, caller, now, commit }) => {
        const { url, writes } = await startCheckout(body, (due) => answersFor(caller, due), now)
        return commit(writes, { url })
      },

      'POST /api/public/payment-links/preview': async ({ body }) => {
        const [dues, offer] = await Promise.all([linkedDues(body.token), store.getOffer()])
        return { items: await dueViews(dues.filter((due) => owedCents(due) > 0).sort(byAge)), offer }
      },

      'POST /api/public/payment-links/checkouts': async ({ body, visitor, now, commit }) => {
        const linked = byId(await linkedDues(body.token))
        const { url, writes } = await startCheckout(body, ({ id }) => linked.has(id), now)
        return commit([spend('visitor', visitor, now), ...writes], { url })
      },

      'POST /api/public/checkouts/refresh': async ({ body: { token }, now }) => {
        await follow(await store.getCheckout(token), now)
        return checkoutView(token)
      },

      'POST /api/public/helloasso/notifications': async ({ body: { eventType, data, metadata }, now }) => {
        await follow(await checkoutIn(eventType, data, metadata), now)
        return {}
      },

      'GET /api/online-payments': async ({ query, now }) => {
        const [page, { connection }, sweptAt] = await Promise.all([
          store.listOnlinePayments(parisDate(daysAfter(now, -FOLLOWED_DAYS)), query.cursor),
          store.getOnlineSettings(),
          store.sweptAt(),
        ])
        return { ...page, items: await paymentViews(page.items), isConnected: Boolean(connection), sweptAt }
      },

      'POST /api/online-payments/sweep': async ({ now, commit }) => {
        // The treasurer hears of an outage or of a refused key, which the worker could only log.
        await tryAccess(await accessOf(await store.getOnlineSettings()), now)
        await commit([enqueue({ kind: 'sweep-online' })], undefined)
      },

      'POST /api/online-payments/{id}/payer/preview': async ({ params: { id } }) => {
        if (!(await store.getOnlinePayment(id))) throw notFound("Ce paiement n'existe pas.")
        const { name = '' } = await payerOf(await accessOf(await store.getOnlineSettings()), id)
        return { name }
      },

      'PUT /api/online-payments/{id}/filing': ({ params, body, ...acting }) =>
        fileStray(owners, params.id, body, acting),

      'GET /api/online-settings': () => store.getOnlineSettings().then(settingsView),
      'PUT /api/online-settings': ({ body, ...acting }) => changeOffer(body, acting),
      'PUT /api/online-settings/connection': ({ body, ...acting }) => connect(body, acting),
      'POST /api/online-settings/connection/test': async ({ now }) =>
        tryAccess(await accessOf(await store.getOnlineSettings()), now),
      'DELETE /api/online-settings/connection': (acting) => disconnect(acting),
    },
    givingHandlers,
  )
}
