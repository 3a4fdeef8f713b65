import { expect, test } from 'vitest'
import { png, upload } from '#local/files'
import { readFile } from '#platform/files'
import { changeSettings } from '#server/site/pages/settings/fixtures'
import { testClub } from '#testing/vitest'
import { verifyClub } from '../../../../infra/cli/verify/club'
import { buy, createProduct, PRODUCT, saveProduct, setStatus, stockOf } from './fixtures'

const club = await testClub()
const { admin } = club
await changeSettings(admin, { shopOpen: true })

test.each([
  [{ name: ' ' }, { name: 'Le nom est requis' }],
  [{ priceCents: -1 }, { priceCents: 'Le prix doit être un nombre positif' }],
  [{ stock: { unique: 1.5 } }, { 'stock.unique': 'La quantité en stock doit être un nombre entier' }],
  [{ imageUrl: '' }, { imageUrl: "L'URL de l'image est requise" }],
  [{ imageUrl: 'http://example.org/a.png' }, { imageUrl: "L'URL de l'image doit commencer par https://" }],
  [{ stock: { M: 1 } }, { stock: 'Seuls les vêtements ont des tailles' }],
  [
    { category: 'apparel', stock: { M: 1, unique: 1 } },
    { stock: 'Le stock se compte soit par taille, soit sans taille' },
  ],
])('refuses %j', async (changes, fields) => {
  const answer = await admin.send('POST /api/products', { body: { ...PRODUCT, ...changes } })
  expect([answer.status, answer.body.fields]).toEqual([400, fields])
})

test('an uploaded picture belongs to one product, and goes when it is replaced', async () => {
  const product = await createProduct(admin, { imageUploadId: await upload(admin, 'image', png()) })
  const key = `images/${product.imageUrl.split('/').at(-1)}`
  const renamed = (await saveProduct(admin, product, { name: 'Tube' })).body
  expect([renamed.imageUrl, await readFile(key)]).toEqual([product.imageUrl, png()])

  const borrowed = await admin.send('POST /api/products', { body: { ...PRODUCT, imageUrl: product.imageUrl } })
  expect(borrowed.body.fields).toHaveProperty('imageUrl')
  const notAnImage = await saveProduct(admin, renamed, { imageUploadId: await upload(admin, 'image', 'bonjour') })
  expect(notAnImage.body.fields).toHaveProperty('imageUploadId')

  await saveProduct(admin, renamed, { imageUrl: PRODUCT.imageUrl })
  await expect(readFile(key)).rejects.toThrow()
})

test.each([
  ['left alone', 10, 7],
  ['raised by 20', 30, 27],
  ['emptied', 0, 0],
])('a stock of 10, %s in a form opened before 3 were sold', async (_, typed, left) => {
  const product = await createProduct(admin)
  await buy(admin, product, 3)
  await saveProduct(admin, product, { stock: { unique: typed } })
  expect(await stockOf(admin, product)).toEqual({ unique: left })
})

test('an edit cannot take away what was sold, nor overwrite another edit', async () => {
  const product = await createProduct(admin)
  await buy(admin, product, 3)
  expect((await saveProduct(admin, product, { stock: { unique: 2 } })).body.code).toBe('stock_sold')
  expect((await saveProduct(admin, product, { name: 'A' })).status).toBe(200)
  expect((await saveProduct(admin, product, { name: 'B' })).body.code).toBe('stale_version')
})

test('a sale between the read and the write of an edit stays made', async () => {
  const product = await createProduct(admin)
  club.dynamo.faults.before = async (operation) => {
    if (operation !== 'TransactWriteItems') return
    club.clearFaults()
    await buy(admin, product, 4)
  }
  expect((await saveProduct(admin, product, { name: 'Tube' })).body.stock).toEqual({ unique: 6 })
  expect(await stockOf(admin, product)).toEqual({ unique: 6 })
})

test('an order outlives its size and its product, and cancelling it brings neither back', async () => {
  const shirt = await createProduct(admin, { category: 'apparel', stock: { S: 1, M: 2 } })
  const [small, medium] = [(await buy(admin, shirt, 1, 'S')).body, (await buy(admin, shirt, 1, 'M')).body]
  await saveProduct(admin, shirt, { stock: { M: 2 } })
  expect((await setStatus(admin, small, 'cancelled')).status).toBe(200)
  expect(await stockOf(admin, shirt)).toEqual({ M: 1 })

  await admin.call('DELETE /api/products/{id}', { params: shirt })
  expect((await setStatus(admin, medium, 'cancelled')).body.lines).toMatchObject([{ name: shirt.name }])
  expect(await stockOf(admin, shirt)).toBeUndefined()
})

test('a stock still follows from the orders when a size goes and comes back', async () => {
  const shirt = await createProduct(admin, { category: 'apparel', stock: { S: 2, M: 5 } })
  const order = (await buy(admin, shirt, 2, 'M')).body
  const smaller = (await saveProduct(admin, shirt, { stock: { S: 2 } })).body
  expect((await setStatus(admin, order, 'cancelled')).status).toBe(200)
  await saveProduct(admin, smaller, { stock: { S: 2, M: 4 } })

  expect(await stockOf(admin, shirt)).toEqual({ S: 2, M: 4 })
  expect(await verifyClub()).toEqual([])
})
