import { describe, expect, test } from 'vitest'
import { tryTransact } from '#platform/writes'
import { changeSettings } from '#server/site/pages/settings/fixtures'
import { CATEGORY_IDS } from '#shared/money/accounting/accounting-rules'
import { seasonAt } from '#shared/platform/season'
import { neckAndNeck } from '#testing/neck-and-neck'
import { testClub } from '#testing/vitest'
import { closePeriod, createPeriod, readEntries } from '../accounting/fixtures'
import { bankCheques } from '../bank/cheques/fixtures'
import { buy, createProduct, saveProduct, setStatus, stockOf } from './fixtures'
import { holdings } from './holdings'
import { countPendingOrders, getOrder, latestOrders, replaceOrder } from './store'

const club = await testClub()
const { admin } = club
const [buyer, other] = [await club.person({ firstName: 'Inès', lastName: 'Drive' }), await club.person()]
await changeSettings(admin, { shopOpen: true })

const pay = (order, details = {}) => setStatus(admin, order, 'paid', { means: 'cheque', ...details })
const withdraw = (person, order) => person.send('POST /api/me/orders/{id}/cancel', { params: order })
const entriesOf = async ({ id }) => (await readEntries(admin)).filter(({ source }) => source?.id === id)
const mailsAbout = async ({ reference }) =>
  (await club.mailsTo(buyer.email)).filter(({ subject }) => subject.includes(reference))

test('a closed shop shows nothing and takes no order', async () => {
  const product = await createProduct(admin)
  await changeSettings(admin, { shopOpen: false })
  const [shop, answer] = [await buyer.call('GET /api/shop'), await buy(buyer, product)]
  await changeSettings(admin, { shopOpen: true })
  expect([shop, answer.body.code]).toEqual([{ open: false, products: [] }, 'shop_closed'])
})

test('3 × 19,90 € is 59,70 €, whatever price is sent, and a repeated request orders once', async () => {
  const shirt = await createProduct(admin, { name: 'Maillot', category: 'apparel', stock: { S: 2, M: 2 } })
  const line = { productId: shirt.id, unitPriceCents: 1 }
  const lines = [
    { ...line, variant: 'S', quantity: 1 },
    { ...line, variant: 'M', quantity: 2 },
  ]
  const sent = { body: { lines, totalCents: 3 }, headers: { 'idempotency-key': 'once' } }
  const [first, second] = await Promise.all([1, 2].map(() => buyer.send('POST /api/me/orders', sent)))

  expect(first.body).toMatchObject({ status: 'pending', totalCents: 5970 })
  expect(second.body).toEqual(first.body)
  expect(await stockOf(admin, shirt)).toEqual({ S: 1, M: 0 })
  const texts = (await mailsAbout(first.body)).map(({ body }) => body.text)
  expect(texts).toEqual([expect.stringMatching(/2 × Maillot \(M\) : 39,80\s€[^]*59,70\s€/)])
  expect([await countPendingOrders(), (await latestOrders(1))[0].id]).toEqual([1, first.body.id])
})

test('an order that cannot be met whole takes nothing', async () => {
  const [tube, last] = [await createProduct(admin), await createProduct(admin, { stock: { unique: 1 } })]
  const hidden = await createProduct(admin, { active: false })
  const one = { productId: tube.id, quantity: 1 }
  const refusal = async (line, rest = {}) =>
    (await buyer.send('POST /api/me/orders', { body: { lines: [one, { quantity: 1, ...line }], ...rest } })).body

  expect((await refusal({ productId: last.id, quantity: 2 })).message).toBe('Il ne reste que 1 × « Tube de volants ».')
  expect((await refusal({ productId: hidden.id })).code).toBe('not_on_sale')
  expect((await refusal({ productId: last.id, variant: 'M' })).code).toBe('not_on_sale')
  expect((await refusal({ productId: last.id }, { expectedTotalCents: 3000 })).code).toBe('price_changed')
  expect((await refusal({ productId: last.id, quantity: -1 })).code).toBe('invalid_input')
  expect((await refusal(one)).message).toBe('Un article figure deux fois')
  expect(await stockOf(admin, tube)).toEqual({ unique: 10 })
  expect((await buyer.call('GET /api/shop')).products.map(({ id }) => id)).not.toContain(hidden.id)
})

test('an order is paid, with its entry, then delivered, and keeps its price', async () => {
  const product = await createProduct(admin)
  const order = (await buy(buyer, product)).body
  await saveProduct(admin, product, { priceCents: 5000 })
  expect((await setStatus(admin, order, 'delivered')).body.message).toBe("Cette commande n'est pas encore payée.")
  expect((await setStatus(admin, order, 'paid')).body.fields).toEqual({ means: 'Le moyen de paiement est requis' })

  await pay(order)
  expect((await pay(order, { means: 'cash' })).body.code).toBe('wrong_status')
  expect((await withdraw(buyer, order)).body.code).toBe('wrong_status')
  expect((await setStatus(admin, order, 'delivered')).body.status).toBe('delivered')
  expect((await setStatus(admin, order, 'cancelled')).body.code).toBe('wrong_status')
  expect(await entriesOf(order)).toMatchObject([
    { amountCents: 1990, categoryId: CATEGORY_IDS.shopSales, accountId: 'cheques' },
  ])

  const season = seasonAt(new Date())
  const listed = async (query) => (await admin.call('GET /api/orders', { query })).items
  expect(await listed({ status: 'delivered', season })).toMatchObject([{ id: order.id, buyer: 'Inès Drive' }])
  expect(await listed({ season: season - 1 })).toEqual([])
  expect((await listed({ status: 'open' })).map(({ id }) => id)).not.toContain(order.id)
})

test('a delivery, then a payment, noted by mistake are taken back, unless the cheque is banked', async () => {
  const order = (await buy(buyer, await createProduct(admin))).body
  const undo = async (step) => (await admin.send(`DELETE /api/orders/{id}/${step}`, { params: order })).body
  await pay(order)
  await setStatus(admin, order, 'delivered')
  expect((await undo('payment')).code).toBe('wrong_status')
  expect(await undo('delivery')).not.toHaveProperty('deliveredAt')
  const stale = await getOrder(order.id)

  expect(await Promise.all([undo('payment'), undo('payment')])).toEqual([order, order])
  expect([await entriesOf(order), (await mailsAbout(order)).length]).toEqual([[], 3])

  await pay(order)
  expect(await tryTransact([replaceOrder(stale, stale)])).toBe(false)
  await bankCheques(admin, await entriesOf(order))
  expect((await undo('payment')).code).toBe('cheque_gone')
  expect((await setStatus(admin, order, 'cancelled', { chequeReturned: true })).body.fields).toEqual({
    chequeReturned: 'Ce chèque a déjà été remis en banque',
  })
})

test('a payment dated in a closed period leaves the order pending', async () => {
  await closePeriod(admin, await createPeriod(admin, 2020))
  const order = (await buy(buyer, await createProduct(admin))).body
  expect((await pay(order, { paidOn: '2020-05-05' })).body).toMatchObject({ code: 'period_closed' })
  expect((await buyer.call('GET /api/me/orders', { query: {} })).items[0]).toEqual(order)
})

test("nobody sees or cancels another's order", async () => {
  const order = (await buy(buyer, await createProduct(admin))).body
  expect((await withdraw(other, order)).status).toBe(404)
  expect((await other.call('GET /api/me/orders', { query: {} })).items).toEqual([])
})

test('erasing a buyer leaves the order, without what was typed on it', async () => {
  const lines = [{ productId: (await createProduct(admin)).id, quantity: 1 }]
  const leaver = await club.person()
  await setStatus(admin, await leaver.call('POST /api/me/orders', { body: { lines, note: 'Pour Léo' } }), 'cancelled', {
    reason: 'Léo arrête',
  })
  await holdings.erase({ memberId: leaver.memberId })
  expect((await leaver.call('GET /api/me/orders', { query: {} })).items).toMatchObject([
    { totalCents: 1990, note: null, cancellation: { reason: null } },
  ])
})

describe.each([0, 5])('in a race, with transactions held %i ms', (holdMs) => {
  const race = (...requests) => neckAndNeck(club, holdMs, requests)

  test('one of eight buyers gets the last tube', async () => {
    const product = await createProduct(admin, { stock: { unique: 1 } })
    const answers = await race(...Array.from({ length: 8 }, (_, n) => () => buy(n % 2 ? buyer : admin, product)))
    expect(answers.map(({ body }) => body.code ?? body.status).sort()).toEqual([
      ...Array(7).fill('out_of_stock'),
      'pending',
    ])
    expect(await stockOf(admin, product)).toEqual({ unique: 0 })
  })

  test('a paid order has one entry, one reversal and one restocking', async () => {
    const product = await createProduct(admin)
    const order = (await buy(buyer, product, 2)).body
    await race(...Array(3).fill(() => pay(order)))
    await race(...Array(3).fill(() => setStatus(admin, order, 'cancelled', { refundBy: 'cash', reason: 'Abîmé' })))

    const entries = (await entriesOf(order)).map(({ amountCents, accountId }) => `${accountId} ${amountCents}`)
    expect(entries.sort()).toEqual(['cash -3980', 'cheques 3980'])
    expect(await stockOf(admin, product)).toEqual({ unique: 10 })
    expect(await mailsAbout(order)).toHaveLength(3)
  })

  test("a buyer's cancellation and a payment cannot both happen", async () => {
    const product = await createProduct(admin)
    const order = (await buy(buyer, product)).body
    const [paid, cancelled] = await race(
      () => pay(order),
      () => withdraw(buyer, order),
    )
    expect([paid.status, cancelled.status].sort()).toEqual([200, 409])
    const outcome = [(await entriesOf(order)).length, (await stockOf(admin, product)).unique]
    expect(outcome).toEqual(paid.status === 200 ? [1, 9] : [0, 10])
  })
})
