import { conflict } from '#core/errors'
import { memberName } from '#core/names'
import { getMembers } from '#core/people'
import { serve } from '#core/serve'
import { getSettings } from '#core/settings'
import { optimistically } from '#core/writes'
import { shopRoutes } from '#shared/shop'
import { place } from './ordering'
import { discardPicture, edited, newProduct, pictureOf } from './products'
import { advance, withdraw } from './progress'
import * as store from './store'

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

  'GET /api/me/orders': ({ query, caller }) => store.listOrdersOf(caller.account.memberIds[0], query.cursor),

  'POST /api/me/orders': async ({ body, caller, now, commit }) => {
    if (!(await getSettings()).shopOpen) throw conflict('shop_closed', 'La boutique est fermée pour le moment.')
    return optimistically(async () => {
      const { order, writes } = await place(body, caller.account.memberIds[0], now)
      return commit(writes, order)
    })
  },

  'POST /api/me/orders/{id}/cancel': ({ params, caller, now, commit }) =>
    optimistically(async () => {
      const { order, writes } = await withdraw(await store.getOrder(params.id, caller.account.memberIds[0]), now)
      return commit(writes, order)
    }),

  'GET /api/orders': async ({ query: { status, ...range } }) => {
    const page = await (status === 'open' ? store.listOpenOrders(range.season) : store.listOrders({ ...range, status }))
    const buyers = await getMembers(page.items.map(({ memberId }) => memberId))
    const items = page.items.map((order) => ({ ...order, buyer: memberName(buyers.get(order.memberId)) }))
    return { ...page, items }
  },

  'PUT /api/orders/{id}/status': ({ params, body, now, commit }) =>
    optimistically(async () => {
      const { order, writes } = await advance(await store.getOrder(params.id), body, now)
      return commit(writes, order)
    }),
})
