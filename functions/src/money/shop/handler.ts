import { getMembers, holderId, memberName, serve } from '#people/public'
import { conflict } from '#platform/errors'
import type { Commit } from '#platform/serve'
import { getSettings } from '#platform/settings'
import { optimistically } from '#platform/writes'
import { shopRoutes, type Order } from '#shared/money/shop/shop'
import { COUNTER_SALE } from '#shared/money/shop/shop-rules'
import { undoDelivery, undoPayment } from './corrections'
import { sell, unsell } from './counter'
import { allowOrder, place } from './ordering'
import { discardPicture, edited, newProduct, pictureOf } from './products'
import { advance, withdraw, type Step } from './progress'
import * as store from './store'

function apply(commit: Commit, decide: () => Promise<Step>): Promise<Order> {
  return optimistically(async () => {
    const { order, writes } = await decide()
    return commit(writes, order)
  })
}

export const handler = serve(shopRoutes, {
  'GET /api/shop': async () => {
    const [{ shopOpen }, products] = await Promise.all([getSettings(), store.listProducts()])
    return { open: shopOpen, products: products.filter(({ active }) => shopOpen && active) }
  },

  'GET /api/products': async () => ({ items: await store.listProducts() }),

  'POST /api/products': async ({ body, caller, now, commit }) => {
    const product = newProduct(body, await pictureOf(body, caller), now)
    return commit([store.insertProduct(product)], product)
  },

  'PUT /api/products/{id}': async ({ params, body, caller, commit }) => {
    let picture: string | undefined
    const { before, after } = await optimistically(async () => {
      const before = await store.getProduct(params.id)
      // Decided before the picture is copied, so that a refused edit leaves no file behind.
      const details = edited(before, body)
      const after = { ...details, imageUrl: (picture ??= await pictureOf(body, caller, before)) }
      return commit([store.replaceProduct(before, after)], { before, after })
    })
    if (before.imageUrl !== after.imageUrl) await discardPicture(before.imageUrl)
    return after
  },

  'DELETE /api/products/{id}': async ({ params, commit }) => {
    const { imageUrl } = await optimistically(async () => {
      const product = await store.getProduct(params.id)
      return commit([store.removeProduct(product)], product)
    })
    await discardPicture(imageUrl)
  },

  'GET /api/me/orders': ({ query, caller }) => store.listOrdersOf(holderId(caller.account), query.cursor),

  'POST /api/me/orders': async ({ body, caller, now, commit }) => {
    if (!(await getSettings()).shopOpen) throw conflict('shop_closed', 'La boutique est fermée pour le moment.')
    return apply(commit, async () => {
      const { order, writes } = await place(body, holderId(caller.account), now)
      return { order, writes: caller.isNewcomer ? [await allowOrder(caller.account.id, order), ...writes] : writes }
    })
  },

  'POST /api/me/orders/{id}/cancel': ({ params, caller, now, commit }) =>
    apply(commit, async () => withdraw(await store.getOrder(params.id, holderId(caller.account)), now)),

  'GET /api/orders': async ({ query: { status, ...range } }) => {
    const page = await (status === 'open' ? store.listOpenOrders(range.season) : store.listOrders({ ...range, status }))
    const buyers = await getMembers(page.items.flatMap(({ memberId }) => memberId || []))
    const items = page.items.map((order) => ({
      ...order,
      buyer: order.memberId ? memberName(buyers.get(order.memberId)) : COUNTER_SALE,
    }))
    return { ...page, items }
  },

  'PUT /api/orders/{id}/status': ({ params, body, now, commit }) =>
    apply(commit, async () => advance(await store.getOrder(params.id), body, now)),

  'DELETE /api/orders/{id}/delivery': ({ params, now, commit }) =>
    apply(commit, async () => undoDelivery(await store.getOrder(params.id), now)),

  'DELETE /api/orders/{id}/payment': ({ params, now, commit }) =>
    apply(commit, async () => undoPayment(await store.getOrder(params.id), now)),

  'GET /api/counter-sales/products': async () => ({
    items: (await store.listProducts()).filter(({ active }) => active),
  }),

  'POST /api/counter-sales': ({ body, now, commit }) => apply(commit, () => sell(body, now)),

  'DELETE /api/counter-sales/{id}': ({ params, now, commit }) =>
    apply(commit, async () => unsell(await store.getOrder(params.id), now)),
})
