import { expect, test } from 'vitest'
import { png, upload } from '#local/files'
import { queryPage } from '#platform/table'
import { covers } from '#shared/money/accounting/periods'
import { parisDate } from '#shared/platform/format'
import { testClub } from '#testing/vitest'
import { createEntry, createPeriod, entryBody, postEntry, readBooks, readEntries } from './fixtures'

const club = await testClub()
const { admin } = club
const correct = (entry, changes) =>
  admin.send('PUT /api/accounting/entries/{id}', { params: { id: entry.id }, body: { ...entry, ...changes } })
const remove = ({ id }) => admin.send('DELETE /api/accounting/entries/{id}', { params: { id } })
const receipt = ({ id }) => admin.send('GET /api/accounting/entries/{id}/receipt', { params: { id } })
const lastAuditLine = async () => (await queryPage({ pk: 'AUDIT', descending: true }, 1)).items[0]

test('a new club has one period, the current one, however many ask first', async () => {
  const today = parisDate(new Date())
  await Promise.all([readBooks(admin), createEntry(admin, { startDate: today }), readEntries(admin)])

  const { periods, summary } = await readBooks(admin)
  expect(periods.map((period) => covers(period, today))).toEqual([true])
  expect(summary.balances).toContainEqual({ id: 'bank', name: 'Banque', openingCents: 0, closingCents: 12_000 })
})

test.each([
  [{ amountCents: 1250.5 }, 'amountCents', 'entier de centimes'],
  [{ amountCents: 1e15 }, 'amountCents', 'ne peut pas dépasser'],
  [{ amountCents: -1 }, 'amountCents', 'négatif'],
  [{ date: '2027-02-30' }, 'date', "n'existe pas"],
  [{ date: '1999-01-01' }, 'date', 'Aucune période comptable ne couvre le 01/01/1999. Créez-la'],
  [{ categoryId: 'cat_shuttles' }, 'categoryId', "« Volants » n'est pas une catégorie de recette"],
  [{ categoryId: 'bank' }, 'categoryId', "n'existe pas"],
  [{ accountId: 'cat_fees' }, 'accountId', "n'existe pas"],
  [{ description: ' ' }, 'description', 'requise'],
  [{ uploadId: 'never-sent' }, 'receipt', "n'a pas été reçu"],
])('%j is refused beside its field, and writes nothing', async (changes, field, message) => {
  const [before, line] = [await readBooks(admin), await lastAuditLine()]
  const { body } = await admin.send('POST /api/accounting/entries', { body: entryBody(before.period, changes) })

  expect(body.fields).toEqual({ [field]: expect.stringContaining(message) })
  expect([await readBooks(admin), await lastAuditLine()]).toEqual([before, line])
})

test('a correction may move an entry to another period, leaves an audit line, and overwrites no other', async () => {
  const [first, second] = [await createPeriod(admin), await createPeriod(admin)]
  const entry = await createEntry(admin, first)

  const { body: moved } = await correct(entry, { date: second.endDate, amountCents: 99 })
  expect(await lastAuditLine()).toMatchObject({ action: 'PUT /api/accounting/entries/{id}', subjects: [entry.id] })
  expect((await correct(entry, { amountCents: 5 })).body.code).toBe('stale_version')
  expect([await readEntries(admin, first), await readEntries(admin, second)]).toEqual([[], [moved]])

  await remove(entry)
  expect(await lastAuditLine()).toMatchObject({ action: 'DELETE /api/accounting/entries/{id}', subjects: [entry.id] })
  expect(await readEntries(admin, second)).toEqual([])
})

test('a receipt survives a correction, and is deleted when it is taken off', async () => {
  const period = await createPeriod(admin)
  const entry = await createEntry(admin, period, { uploadId: await upload(admin, 'receipt', png()) })
  const { body: corrected } = await correct(entry, { description: 'Autre' })
  const { url } = (await receipt(entry)).body
  expect(Buffer.from(await (await fetch(url)).arrayBuffer())).toEqual(png())

  await correct(corrected, { removeReceipt: true })
  expect([(await receipt(entry)).status, (await fetch(url)).ok]).toEqual([404, false])
})

test('what another feature posted cannot be rewritten or deleted, and is undone by its reversal', async () => {
  const period = await createPeriod(admin)
  const common = { date: period.startDate, description: 'Commande', source: { type: 'order', id: 'ord_1' } }
  const entryId = await postEntry({
    ...common,
    kind: 'income',
    amountCents: 2500,
    categoryId: 'cat_bar',
    means: 'cheque',
  })
  const [entry] = await readEntries(admin, period)
  expect([(await correct(entry, {})).body.code, (await remove(entry)).body.code]).toEqual([
    'posted_entry',
    'posted_entry',
  ])

  await postEntry({ ...common, kind: 'reversal', entryId, refundBy: 'cash' })
  const { summary } = await readBooks(admin, period)
  const moved = summary.balances.map(({ id, openingCents, closingCents }) => [id, closingCents - openingCents])
  expect([summary.incomeCents, Object.fromEntries(moved)]).toEqual([0, { bank: 0, cash: -2500, cheques: 2500 }])
})

test("a posted entry's category and payment can be corrected, and nothing else", async () => {
  const period = await createPeriod(admin)
  const order = {
    date: period.startDate,
    description: 'Commande',
    amountCents: 2500,
    source: { type: 'order', id: 'ord_2' },
  }
  const id = await postEntry({ ...order, kind: 'income', categoryId: 'cat_bar', means: 'cheque' })
  const refile = (body) =>
    admin.send('PUT /api/accounting/entries/{id}/filing', { params: { id }, body: { version: 1, ...body } })
  expect((await refile({ categoryId: 'cat_hall' })).body.fields).toHaveProperty('categoryId')

  await refile({ categoryId: 'cat_gifts', means: 'cash', amountCents: 1, date: period.endDate })
  expect(await readEntries(admin, period)).toMatchObject([{ ...order, id, categoryId: 'cat_gifts', accountId: 'cash' }])
  const { balances } = (await readBooks(admin, period)).summary
  expect(balances.map(({ openingCents, closingCents }) => closingCents - openingCents)).toEqual([0, 2500, 0])
  expect((await refile({ means: 'card' })).body.code).toBe('stale_version')
})

test('a transfer needs two accounts', async () => {
  const body = { ...entryBody((await readBooks(admin)).period), accountId: 'bank', toAccountId: 'bank' }
  const answer = await admin.send('POST /api/accounting/internal-transfers', { body })
  expect(answer.body.fields).toEqual({ toAccountId: 'Choisissez deux comptes différents' })
})

test('categories keep distinct names and numbers, and members see neither numbers nor hidden ones', async () => {
  const add = (body) => admin.send('POST /api/accounting/categories', { body: { type: 'expense', ...body } })
  const answers = await Promise.all(['Cordages', 'Arbitrage', 'cordages'].map((name) => add({ name })))
  const made = answers.filter(({ status }) => status === 201).map(({ body }) => body)
  expect(made.map(({ number }) => number).toSorted()).toEqual(['658801', '658802'])
  expect((await add({ name: 'A', number: '706' })).body.fields.number).toContain('commencer par 6')
  expect((await add({ name: 'A', number: '6068' })).body.fields.number).toContain('« Volants »')

  const edit = (changes) =>
    admin.send('PUT /api/accounting/categories/{id}', { params: { id: made[0].id }, body: { ...made[0], ...changes } })
  expect((await edit({ type: 'income' })).body.fields).toHaveProperty('type')
  const { period } = await readBooks(admin)
  const filed = await createEntry(admin, period, { type: 'expense', categoryId: made[0].id })
  await edit({ archived: true })
  expect((await correct(filed, { amountCents: 1 })).status).toBe(200)
  expect((await admin.send('POST /api/accounting/entries', { body: filed })).body.fields.categoryId).toContain(
    'masquée',
  )
  const { items } = await (await club.person()).call('GET /api/accounting/categories')
  expect(made.map(({ id }) => items.some((item) => item.id === id))).toEqual([false, true])
  expect(items.filter(({ number }) => number)).toEqual([])
})
