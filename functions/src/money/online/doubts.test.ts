import { expect, test } from 'vitest'
import { transact } from '#platform/writes'
import { scanTable } from '#platform/whole-table'
import { importer } from '#server/season/imports/fixtures'
import { enrol, newcomer, readMembership } from '#server/season/memberships/fixtures'
import { createPlan } from '#server/site/articles/fixtures'
import { changeSettings } from '#server/site/pages/settings/fixtures'
import { daysAfter } from '#shared/platform/format'
import { testClub, verifyAfterAll } from '#testing/vitest'
import { readEntries } from '../accounting/fixtures'
import { connectClub, fileStray, listedStray, watchBooks } from './fixtures'
import { getOnlineSettings, saveOnlineSettings } from './store'

const club = await testClub()
const { admin } = club
const { register } = club.helloAsso
await changeSettings(admin, { treasurerEmail: 'tresor@example.org' })

verifyAfterAll(club)

async function filed(cents, categoryId, orderId?) {
  const id = register.payElsewhere('adhesion', cents, orderId)
  expect((await fileStray(club, id, { categoryId, isAnother: true })).status).toBe(204)
  return id
}
async function typeFee(amountCents, means = 'card', details = {}) {
  const { id: planId } = await createPlan(admin, { priceCents: amountCents })
  const membership = await enrol(admin, {
    people: [{ planId, newcomer: { ...newcomer(), ...details } }],
    payments: [{ means, amountCents }],
  })
  await club.stream.idle()
  return (await readMembership(admin, membership)).payments[0].id
}
const areFiled = async (...ids) => {
  const states = []
  for (const id of ids) states.push((await listedStray(club, id)).isFiled)
  return states
}
const warnings = async () =>
  (await club.mailsTo('tresor@example.org')).filter(({ subject }) => subject.includes('à reclasser')).length

test('a club that has never had HelloAsso queues no doubt', async () => {
  async function tasksFor(means) {
    const queued = async () => (await scanTable()).filter(({ entity }) => entity === 'outbox').length
    await club.stream.idle()
    const before = await queued()
    await typeFee(1_00, means)
    return (await queued()) - before
  }
  const usual = await tasksFor('cash')

  expect([await tasksFor('card'), await tasksFor('transfer')]).toEqual([usual, usual])
  await connectClub(admin)
  expect(await tasksFor('transfer')).toBe(usual + 1)
})

test('a fee that is typed after its payment was filed counts once, and undoes one filing only', async () => {
  const books = await watchBooks(club)
  const [gift, first, second] = [
    await filed(5_00, 'cat_gifts'),
    await filed(90_00, 'cat_fees'),
    await filed(90_00, 'cat_fees'),
  ]

  await typeFee(90_00, 'cheque')
  expect([await areFiled(gift, first, second), await warnings()]).toEqual([[true, true, true], 0])
  await typeFee(90_00)
  expect([await areFiled(gift, first, second), await warnings()]).toEqual([[true, true, false], 1])
  expect((await books())[0]).toBe(275_00)
  expect((await listedStray(club, second)).isReopened).toBe(true)

  expect((await fileStray(club, second, { categoryId: 'cat_gifts' })).body.code).toBe('maybe_counted')
  await fileStray(club, second, { countedOn: 'bank' })
  expect([(await books())[0], (await books())[2]]).toEqual([275_00, 185_00])

  await typeFee(90_00)
  await fileStray(club, first, { categoryId: 'cat_fees', isAnother: true })
  await typeFee(90_00)
  expect([await areFiled(first, second), await warnings()]).toEqual([[true, true], 2])
})

test('a list with no order numbers undoes the filings that it repeats, with one mail', async () => {
  const plan = await createPlan(admin, { priceCents: 130_00 })
  const [books, before] = [await watchBooks(club), await warnings()]
  const ids = [await filed(260_00, 'cat_fees'), await filed(130_00, 'cat_gifts')]

  const rows = ['Ana', 'Tom', 'Eva'].map((name) => `Liste;${name};Carte bancaire;${plan.name};130,00`)
  const list = ['Nom;Prénom;Moyen de paiement;Tarif;Montant payé', ...rows].join('\n')
  await importer(club).imported(list, { enrol: { bookAs: 'transfer' } })

  expect([await books(), await areFiled(...ids), await warnings()]).toEqual([
    [390_00, 390_00, 0],
    [false, false],
    before + 1,
  ])
  for (const id of ids) await fileStray(club, id, { countedOn: 'bank' })
  expect(await books()).toEqual([390_00, 0, 390_00])
})

test('a fee that is noted weeks later finds the instalments of its order', async () => {
  const first = register.payElsewhere('adhesion', 75_00)
  const held = register.payments.get(first)
  held.date = daysAfter(held.date, -30)
  await transact([saveOnlineSettings({ ...(await getOnlineSettings()), since: '2020-01-01' })])
  await fileStray(club, first, { categoryId: 'cat_fees', isAnother: true })
  const second = await filed(75_00, 'cat_fees', held.orderId)

  await typeFee(150_00)

  expect(await areFiled(first, second)).toEqual([false, false])
})

test("a family's payment is not filed as fees unawares once those were noted, on later days", async () => {
  const id = register.payElsewhere('adhesion', 64_00)
  const held = register.payments.get(id)
  held.date = daysAfter(held.date, -9)
  await listedStray(club, id)
  for (const cents of [31_00, 33_00]) await typeFee(cents)

  const { body } = await fileStray(club, id, { categoryId: 'cat_fees' })

  expect(body).toMatchObject({ code: 'maybe_counted', message: expect.stringMatching(/31,00.*33,00|33,00.*31,00/) })
})

// The stand-in's payer is Paule Fictive, paule@example.org.
test.for([
  [410_00, { lastName: 'Lob-FICTIVE' }],
  [420_00, { email: 'paule@example.org' }],
])("a transfer undoes a filing only if it is of the payer's family: %i, %o", async ([cents, family]) => {
  const books = await watchBooks(club)
  const id = await filed(cents, 'cat_fees')

  await typeFee(cents, 'transfer')
  expect(await areFiled(id)).toEqual([true])
  await typeFee(cents, 'transfer', family)

  expect([await areFiled(id), (await books())[0]]).toEqual([[false], 2 * cents])
  await fileStray(club, id, { countedOn: 'bank' })
  expect(await books()).toEqual([2 * cents, cents, cents])
})

test("a payment is not filed unawares once its payer's fee was noted as a transfer", async () => {
  await typeFee(510_00, 'transfer')
  await typeFee(520_00, 'transfer', { firstName: 'Tom', lastName: 'Fictive' })

  const { body } = await fileStray(club, register.payElsewhere('adhesion', 520_00), { categoryId: 'cat_fees' })

  expect(body).toMatchObject({ code: 'maybe_counted', message: expect.stringContaining('520,00') })
  expect(body.message).not.toContain('510,00')
})

test('a transfer is listed to the treasurer while HelloAsso cannot say who paid', async () => {
  await typeFee(530_00, 'transfer')
  const id = register.payElsewhere('adhesion', 530_00)
  const { version } = await listedStray(club, id)
  const file = (isAnother) =>
    admin.send('PUT /api/online-payments/{id}/filing', {
      params: { id: String(id) },
      body: { version, categoryId: 'cat_fees', isAnother },
    })
  club.helloAsso.faults.before = () => 503

  const [doubted, confirmed] = [await file(false), await file(true)]

  club.clearFaults()
  expect(doubted.body).toMatchObject({ code: 'maybe_counted', message: expect.stringContaining('Virement') })
  expect(confirmed.status).toBe(204)
})

test("a namesake's real transfer does not hide the card fee that comes after it", async () => {
  const id = await filed(610_00, 'cat_fees')
  await typeFee(610_00, 'transfer', { lastName: 'Fictive' })
  await fileStray(club, id, { categoryId: 'cat_fees', isAnother: true })

  await typeFee(610_00)

  expect(await areFiled(id)).toEqual([false])
})

test('a fee whose means is corrected to a card is doubted too', async () => {
  const id = await filed(620_00, 'cat_fees')
  const params = { id: await typeFee(620_00, 'cash') }
  const { version } = (await readEntries(admin)).find(({ id }) => id === params.id)

  await admin.call('PUT /api/accounting/entries/{id}/filing', { params, body: { means: 'card', version } })

  await club.stream.idle()
  expect(await areFiled(id)).toEqual([false])
})

test.for([
  ['before', 630_00],
  ['after', 640_00],
])('cancelling a fee that was typed %s the sweep gives back the one payment that it counted', async ([when, cents]) => {
  const ids = [register.payElsewhere('adhesion', cents), register.payElsewhere('adhesion', cents)]
  if (when === 'after') await listedStray(club, ids[0])
  const fees = [await typeFee(cents), await typeFee(cents)]
  for (const id of ids) await fileStray(club, id, { countedOn: 'bank' })
  const books = await watchBooks(club)

  await admin.call('POST /api/dues/payments/{id}/cancel', { params: { id: fees[0] } })

  expect((await books()).slice(1)).toEqual([0, -cents])
  expect((await areFiled(...ids)).toSorted()).toEqual([false, true])
})
