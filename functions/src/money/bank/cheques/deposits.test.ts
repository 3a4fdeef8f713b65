import { expect, test } from 'vitest'
import { png, upload } from '#local/files'
import { enrol, readMembership } from '#server/season/memberships/fixtures'
import { changeSettings } from '#server/site/pages/settings/fixtures'
import { parisDate } from '#shared/platform/format'
import { addDays } from '#shared/platform/time'
import { neckAndNeck } from '#testing/neck-and-neck'
import { pdfPages, pdfText } from '#testing/pdf'
import { testClub } from '#testing/vitest'
import {
  closePeriod,
  createEntry,
  createPeriod,
  postEntry,
  readBooks,
  readEntries,
  refile,
} from '../../accounting/fixtures'
import { IBANS, setClubBank } from '../../claims/transfers/fixtures'
import { holdings } from '../../dues/holdings'
import { createInvoice, moveInvoice } from '../../invoices/fixtures'
import { buy, createProduct, setStatus, stockOf } from '../../shop/fixtures'
import { bankCheques, receiveCheque } from './fixtures'

const club = await testClub()
const { admin } = club
const today = parisDate(new Date())

const waiting = async () => (await admin.call('GET /api/cheques')).items
const waitingAs = async ({ id }) => (await waiting()).find((cheque) => cheque.id === id)
const drawnBy = async (name) => (await waiting()).find(({ drawer }) => drawer === name)
const tryDeposit = (cheques, more = {}) =>
  admin.send('POST /api/deposits', { body: { chequeIds: cheques.map(({ id }) => id), ...more } })
const bounce = (slip, cheque, body = {}) =>
  admin.send('POST /api/deposits/{id}/cheques/{chequeId}/bounce', {
    params: { id: slip.id, chequeId: cheque.id },
    body,
  })
const cancel = (params) => admin.send('POST /api/deposits/{id}/cancel', { params })
const edit = (entry, changes) =>
  admin.send('PUT /api/accounting/entries/{id}', { params: entry, body: { ...entry, ...changes } })
const remove = (params) => admin.send('DELETE /api/accounting/entries/{id}', { params })
const slipUrl = async (params) => (await admin.call('GET /api/deposits/{id}/pdf', { params })).url

async function balances() {
  const { summary } = await readBooks(admin)
  const on = (id) => summary.balances.find((each) => each.id === id).closingCents
  return { bank: on('bank'), cheques: on('cheques'), owed: summary.receivableCents }
}

/** What `act` moves. The cheques account must always hold exactly the cheques that wait. */
async function moves(act) {
  const before = await balances()
  await act()
  const after = await balances()
  expect((await waiting()).reduce((total, { amountCents }) => total + amountCents, 0)).toBe(after.cheques)
  return Object.fromEntries(Object.keys(after).map((key) => [key, after[key] - before[key]]))
}

test('ticked cheques make a numbered slip, its entry and its PDF', async () => {
  await setClubBank(admin)
  await changeSettings(admin, { logoUploadId: await upload(admin, 'image', png()) })
  const later = await receiveCheque(admin, { drawer: 'Yann Grip', cashOn: addDays(today, 60) })
  const first = await receiveCheque(admin, { drawer: 'Zoé Cœur', bank: 'Banque du Filet', number: '0012345' }, 123_450)
  const bare = await receiveCheque(admin, {}, 3333)
  await createEntry(admin, { startDate: today }, { means: 'voucher' })
  await createEntry(admin, { startDate: today }, { means: 'cheque', type: 'expense' })
  expect((await waiting()).map(({ id }) => id)).toEqual([first.id, bare.id, later.id])

  let slip
  expect(await moves(async () => (slip = await bankCheques(admin, [bare, first, bare])))).toEqual({
    bank: 126_783,
    cheques: -126_783,
    owed: 0,
  })
  expect((await readEntries(admin))[0]).toMatchObject({
    kind: 'transfer',
    source: { type: 'deposit', reference: 'REM-0001' },
  })
  const text = await pdfText(await slipUrl(slip))
  expect(text).toContain(
    '1 Cotisation 33,33 € 2 Zoé Cœur Banque du Filet 0012345 1 234,50 € 2 chèques, total : 1 267,83 €',
  )
  expect(text.replaceAll(' ', '')).toContain(IBANS.club)
  expect((await tryDeposit([later, first])).body.code).toBe('cheque_gone')
  expect((await bankCheques(admin, [later])).reference).toBe('REM-0002')
})

test('a slip that cannot be made says why, and takes no cheque', async () => {
  const cheque = await receiveCheque(admin)
  const faults = async (...request) => (await tryDeposit(...request)).body.fields
  expect(await faults([])).toEqual({ chequeIds: 'Cochez au moins un chèque' })
  expect(await faults(Array(201).fill(cheque))).toEqual({ chequeIds: 'Un bordereau compte au plus 200 chèques' })
  expect(await faults([cheque], { accountId: 'cash' })).toEqual({ accountId: 'Choisissez un compte bancaire du club' })
  expect((await faults([cheque], { date: addDays(today, -1) })).date).toContain('ne peut pas précéder')
  expect((await tryDeposit([cheque], { date: '2190-01-01' })).body.code).toBe('no_period')
  expect((await tryDeposit([{ id: 'constructor' }])).body.code).toBe('cheque_gone')
  expect(await waitingAs(cheque)).toBeDefined()
})

test('a cheque follows its entry until it is banked, and then holds it', async () => {
  const entry = await receiveCheque(admin, { number: '1' })
  const raised = (await edit(entry, { amountCents: 5000, cheque: undefined })).body
  expect(await waitingAs(entry)).toMatchObject({ amountCents: 5000, number: '1' })
  const inCash = (await refile(admin, raised, { means: 'cash' })).body
  expect(await waitingAs(entry)).toBeUndefined()
  const { version } = (await refile(admin, inCash, { means: 'cheque' })).body
  const describe = () =>
    admin.send('PUT /api/cheques/{id}', { params: entry, body: { drawer: ' Léa  Lob ', bank: '', version } })
  expect((await describe()).body).toMatchObject({ drawer: 'Léa Lob', cashOn: today })
  expect((await describe()).body.code).toBe('stale_version')

  const slip = await bankCheques(admin, [entry])
  const banked = { ...raised, version: version + 1 }
  for (const refused of [edit(banked, { amountCents: 1 }), refile(admin, banked, { means: 'cash' }), remove(banked)])
    expect((await refused).body.code).toBe('cheque_gone')
  expect((await edit(banked, { description: 'Stage' })).status).toBe(200)
  expect(await waitingAs(entry)).toBeUndefined()

  expect(await moves(() => cancel(slip))).toEqual({ bank: -5000, cheques: 5000, owed: 0 })
  expect(await pdfText(await slipUrl(slip))).toContain('Annulé')
  expect((await bounce(slip, entry)).body.code).toBe('deposit_cancelled')
  expect(await moves(() => remove(entry))).toMatchObject({ cheques: -5000 })
})

test('undoing a payment hands back a cheque that waits, and refunds one that was banked', async () => {
  const source = { type: 'order', id: 'ord_1' }
  const party = { id: admin.memberId, memberId: admin.memberId, name: 'Alice Smash' }
  const sale = { kind: 'income', date: today, description: 'Vente', amountCents: 700, categoryId: 'cat_fees' }
  const pay = async () => ({
    id: await postEntry({ ...sale, means: 'cheque', cheque: { number: '77' }, party, source }),
  })
  const undo = ({ id }, refundBy) =>
    postEntry({ kind: 'reversal', entryId: id, date: today, description: 'Retour', source, refundBy })
  const [handed, refunded, banked] = [await pay(), await pay(), await pay()]
  await bankCheques(admin, [banked])
  expect((await holdings.read(admin.memberId, { isAlone: true })).Chèques[0]).toMatchObject({
    Numéro: '77',
    Émetteur: 'Alice Smash',
  })

  let id
  expect(await moves(async () => (id = await undo(handed)))).toMatchObject({ bank: 0, cheques: -700 })
  expect(await moves(() => refile(admin, { id, version: 1 }, { accountId: 'bank' }))).toMatchObject({
    bank: -700,
    cheques: 700,
  })
  expect(await moves(() => undo(refunded, 'transfer'))).toMatchObject({ bank: -700, cheques: 0 })
  expect(await moves(() => undo(banked))).toMatchObject({ bank: -700, cheques: 0 })
})

test.each([0, 5])('of four slips made at once with one cheque, one is (conflicts held %i ms)', async (holdMs) => {
  const shared = await receiveCheque(admin)
  const own = await Promise.all([1, 2, 3, 4].map(() => receiveCheque(admin)))
  const moved = await moves(async () => {
    const answers = await neckAndNeck(
      club,
      holdMs,
      own.map((cheque) => () => tryDeposit([cheque, shared])),
    )
    expect(answers.map(({ body }) => body.code).toSorted()).toEqual([...Array(3).fill('cheque_gone'), undefined])
  })
  expect(moved.bank).toBe(24_000)
})

test('slips made at once take numbers that follow on', async () => {
  const cheques = await Promise.all([1, 2, 3].map(() => receiveCheque(admin)))
  await neckAndNeck(
    club,
    5,
    cheques.map((cheque) => () => bankCheques(admin, [cheque])),
  )
  const { items } = await admin.call('GET /api/deposits', { query: {} })
  expect(items.map(({ reference }) => Number(reference.slice(4))).toSorted((a, b) => a - b)).toEqual(
    items.map((_, index) => index + 1),
  )
})

test('a cheque corrected while its slip is being made is banked as corrected', async () => {
  const cheque = await receiveCheque(admin)
  club.dynamo.faults.before = async (operation, input) => {
    if (operation !== 'TransactWriteItems' || !JSON.stringify(input).includes('DEPOSIT#')) return
    club.clearFaults()
    await edit(cheque, { amountCents: 999 })
  }
  expect((await bankCheques(admin, [cheque])).totalCents).toBe(999)
})

test('150 cheques go on one slip, and all come back if it is cancelled', async () => {
  const cheques = []
  for (let rank = 1; rank <= 150; rank++) cheques.push(await receiveCheque(admin, { drawer: `Famille ${rank}` }, 100))
  let slip
  expect(await moves(async () => (slip = await bankCheques(admin, cheques)))).toMatchObject({ bank: 15_000 })
  const pages = await pdfPages(await slipUrl(slip))
  expect(pages.join(' ').match(/Famille \d+/g)).toHaveLength(150)
  expect(pages.at(-1)).toContain('150 chèques, total : 150,00 €')
  expect(await moves(() => cancel(slip))).toMatchObject({ bank: -15_000, cheques: 15_000 })
}, 60_000)

test("a bounce reopens an invoice, once, and leaves the slip's own account", async () => {
  const savings = await admin.call('POST /api/accounting/accounts', { body: { name: 'Livret', kind: 'bank' } })
  const invoice = await createInvoice(admin, { clientName: 'Comité des fêtes' })
  await moveInvoice(admin, invoice, 'paid', { means: 'cheque', cheque: { number: '42' } })
  const cheque = await drawnBy('Comité des fêtes')
  const slip = (await tryDeposit([cheque], { accountId: savings.id })).body
  await expect(moveInvoice(admin, invoice, 'cancelled', { chequeReturned: true })).rejects.toThrow('déjà été remis')
  expect((await bounce(slip, cheque, { date: addDays(today, -1) })).body.fields.date).toContain('ne peut pas précéder')

  const moved = await moves(async () => {
    const answers = await neckAndNeck(
      club,
      0,
      [1, 2].map(() => () => bounce(slip, cheque)),
    )
    expect(answers.map(({ body }) => body.code).toSorted()).toEqual(['already_bounced', undefined])
  })
  expect(moved).toEqual({ bank: 0, cheques: 0, owed: 5970 })
  expect((await readEntries(admin))[0]).toMatchObject({ accountId: savings.id, amountCents: -5970 })
  expect((await admin.call('GET /api/invoices/{id}', { params: invoice })).status).toBe('sent')
  expect((await cancel(slip)).body.code).toBe('has_bounce')
})

test('a bounce makes a delivered order due again, and tells its buyer', async () => {
  await changeSettings(admin, { shopOpen: true })
  const [buyer, product] = [await club.person(), await createProduct(admin)]
  const order = (await buy(buyer, product)).body
  await setStatus(admin, order, 'paid', { means: 'cheque', cheque: { drawer: 'Omar Drive', number: '9' } })
  await setStatus(admin, order, 'delivered')
  const cheque = await drawnBy('Omar Drive')
  const slip = await bankCheques(admin, [cheque])

  expect(await moves(() => bounce(slip, cheque))).toMatchObject({ bank: -1990, cheques: 0 })
  expect((await club.mailsTo(buyer.email)).map(({ body }) => body.text).join()).toMatch(
    /rejeté le chèque n° 9 de 19,90/,
  )
  expect((await buyer.call('GET /api/me/orders', { query: {} })).items[0].status).toBe('pending')
  expect((await buyer.send('POST /api/me/orders/{id}/cancel', { params: order })).body.code).toBe('wrong_status')
  expect((await setStatus(admin, order, 'paid', { means: 'cash' })).body.status).toBe('delivered')
  expect(await stockOf(admin, product)).toEqual({ unique: 9 })
})

test('a bounce reopens the part of a fee that the cheque paid, and tells the member', async () => {
  const person = await club.person()
  const payments = [6000, 5000].map((amountCents) => ({
    means: 'cheque',
    amountCents,
    drawer: `Parent ${amountCents}`,
  }))
  const membership = await enrol(admin, { memberId: person.memberId, payments })
  const cheques = [await drawnBy('Parent 6000'), await drawnBy('Parent 5000')]
  const slip = await bankCheques(admin, cheques)
  expect((await readMembership(admin, membership)).dueCents).toBe(0)

  expect(await moves(() => bounce(slip, cheques[1]))).toEqual({ bank: -5000, cheques: 0, owed: 5000 })
  expect((await readMembership(admin, membership)).dueCents).toBe(5000)
  expect((await club.mailsTo(person.email)).filter(({ subject }) => subject.includes('Chèque rejeté'))).toHaveLength(1)
})

test('a fee is cancelled as what it was refiled to: cash goes back, and a banked cheque does not', async () => {
  const payments = [
    { means: 'cheque', amountCents: 6000 },
    { means: 'cash', amountCents: 5000 },
  ]
  const [toCash, toCheque] = (await readMembership(admin, await enrol(admin, { payments }))).payments
  await refile(admin, { id: toCash.id, version: 1 }, { means: 'cash' })
  await refile(admin, { id: toCheque.id, version: 1 }, { means: 'cheque' })
  await bankCheques(admin, [toCheque])
  const undo = ({ id }) => admin.send('POST /api/membership-payments/{id}/cancel', { params: { id } })
  expect([(await undo(toCash)).status, (await undo(toCheque)).body.code]).toEqual([204, 'cheque_banked'])
})

test('an internal transfer takes from the cheques account only what is not listed', async () => {
  const transfer = (accountId, toAccountId, amountCents) =>
    admin.send('POST /api/accounting/internal-transfers', {
      body: { date: today, description: 'Remise', accountId, toAccountId, amountCents },
    })
  await receiveCheque(admin)
  expect((await transfer('cheques', 'bank', 100)).body.fields.accountId).toContain('bordereau')

  const first = await createPeriod(admin, 2010)
  await admin.call('PUT /api/accounting/periods/{id}/opening-balances/{accountId}', {
    params: { id: first.id, accountId: 'cheques' },
    body: { amountCents: 100 },
  })
  expect((await transfer('cheques', 'bank', 100)).status).toBe(201)
})

test('a cheque of a closed period is still banked, in an open one', async () => {
  const past = await createPeriod(admin, 2015)
  const [kept, banked] = [
    await createEntry(admin, past, { means: 'cheque' }),
    await createEntry(admin, past, { means: 'cheque' }),
  ]
  const old = await bankCheques(admin, [banked], past.endDate)
  await closePeriod(admin, past)
  expect((await cancel(old)).body.code).toBe('period_closed')
  expect((await tryDeposit([kept], { date: past.endDate })).body.code).toBe('period_closed')
  expect(await moves(() => bankCheques(admin, [kept]))).toMatchObject({ bank: 12_000 })
  expect(await moves(() => bounce(old, banked))).toMatchObject({ bank: -12_000 })
})
