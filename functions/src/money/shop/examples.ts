import type { Client } from '#local/client'
import { changeSettings } from '#server/site/pages/settings/fixtures'
import type { Order } from '#shared/money/shop/shop'
import type { Input } from '#shared/platform/contract'
import type { Examples } from '#testing/examples'
import { buy, createProduct, PRODUCT, setStatus } from './fixtures'

async function anOrder(admin: Client, buyer: Client): Promise<Order> {
  await changeSettings(admin, { shopOpen: true })
  return (await buy(buyer, await createProduct(admin))).body
}

const aPaidOrder = async (admin: Client): Promise<Order> =>
  (await setStatus(admin, await anOrder(admin, admin), 'paid', { means: 'cash' })).body

const aSale = async (admin: Client): Promise<Input<'POST /api/counter-sales'>['body']> => ({
  lines: [{ productId: (await createProduct(admin)).id, quantity: 1 }],
  means: 'cash',
})

export const examples: Examples = {
  'GET /api/shop': () => ({}),
  'GET /api/products': () => ({}),
  'POST /api/products': () => ({ body: PRODUCT }),
  'PUT /api/products/{id}': async ({ admin }) => {
    const product = await createProduct(admin)
    return { params: product, body: { ...product, stockRead: product.stock } }
  },
  'DELETE /api/products/{id}': async ({ admin }) => ({ params: await createProduct(admin) }),
  'GET /api/me/orders': () => ({}),
  'POST /api/me/orders': async ({ admin }) => {
    await changeSettings(admin, { shopOpen: true })
    return { body: { lines: [{ productId: (await createProduct(admin)).id, quantity: 1 }] } }
  },
  'POST /api/me/orders/{id}/cancel': async ({ admin }, caller) => ({ params: await anOrder(admin, caller) }),
  'GET /api/orders': () => ({ query: { status: 'open' } }),
  'PUT /api/orders/{id}/status': async ({ admin }) => ({
    params: await anOrder(admin, admin),
    body: { status: 'cancelled' },
  }),
  'DELETE /api/orders/{id}/delivery': async ({ admin }) => ({
    params: (await setStatus(admin, await aPaidOrder(admin), 'delivered')).body,
  }),
  'GET /api/counter-sales/products': () => ({}),
  'POST /api/counter-sales': async ({ admin }) => ({ body: await aSale(admin) }),
  'DELETE /api/counter-sales/{id}': async ({ admin }) => ({
    params: await admin.call('POST /api/counter-sales', { body: await aSale(admin) }),
  }),
  'DELETE /api/orders/{id}/payment': async ({ admin }) => ({ params: await aPaidOrder(admin) }),
}
