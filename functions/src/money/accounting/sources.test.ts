import { expect, test } from 'vitest'
import { png, upload } from '#local/files'
import { enrol, readMembership } from '#server/season/memberships/fixtures'
import { changeSettings } from '#server/site/pages/settings/fixtures'
import { testClub } from '#testing/vitest'
import { approvedClaim } from '../claims/transfers/fixtures'
import { createInvoice, moveInvoice } from '../invoices/fixtures'
import { buy, createProduct, setStatus } from '../shop/fixtures'
import { readEntries, refile } from './fixtures'

const club = await testClub()
const { admin } = club

async function refileOf(kind, { id }, filing) {
  const entry = (await readEntries(admin)).find((each) => each.kind === kind && each.source?.id === id)
  return refile(admin, entry, filing)
}

test('a corrected entry corrects its fee, order, invoice or claim', async () => {
  const membership = await enrol(admin, { payments: [{ means: 'cheque', amountCents: 50_00, reference: '1' }] })
  const paid = async () => (await readMembership(admin, membership)).payments[0]
  const cheque = (await admin.call('GET /api/cheques')).items[0]
  await admin.call('PUT /api/cheques/{id}', { params: cheque, body: { ...cheque, number: '7654321' } })
  expect(await paid()).toMatchObject({ means: 'cheque', reference: '7654321' })
  await refileOf('collection', membership, { means: 'cash' })
  expect([(await paid()).means, (await paid()).reference]).toEqual(['cash', undefined])

  await changeSettings(admin, { shopOpen: true })
  const order = (await buy(admin, await createProduct(admin))).body
  await setStatus(admin, order, 'paid', { means: 'cash' })
  await refileOf('income', order, { means: 'card' })
  expect((await admin.call('GET /api/me/orders', { query: {} })).items[0].payment.means).toBe('card')

  const invoice = await moveInvoice(admin, await createInvoice(admin), 'paid')
  await refileOf('receivable', invoice, { categoryId: 'cat_sponsors' })
  await refileOf('collection', invoice, { means: 'cash' })
  expect(await admin.call('GET /api/invoices/{id}', { params: invoice })).toMatchObject({
    categoryId: 'cat_sponsors',
    payment: { means: 'cash' },
  })

  const claim = await approvedClaim(admin, admin)
  await admin.call('POST /api/claims/{id}/reimburse', { params: claim, body: {} })
  const uploadId = await upload(admin, 'receipt', png())
  expect((await refileOf('repayment', claim, { uploadId })).body.fields).toHaveProperty('receipt')
  await refileOf('debt', claim, { categoryId: 'cat_hall', uploadId })
  await refileOf('repayment', claim, { means: 'cash' })
  expect((await admin.call('GET /api/me/claims', { query: {} })).items).toMatchObject([
    { categoryId: 'cat_hall', hasReceipt: true, payment: { means: 'cash' } },
  ])
})

/** Runs `correct` after `step` has read what it changes, and before it writes. */
async function overtake(step, correct) {
  await club.stream.idle()
  club.dynamo.faults.before = async (operation) => {
    if (operation !== 'TransactWriteItems') return
    club.clearFaults()
    expect((await correct()).status).toBe(200)
  }
  return step()
}

test.each([
  ['category', async () => ({ categoryId: 'cat_hall' }), { categoryId: 'cat_hall' }],
  ['receipt', async () => ({ uploadId: await upload(admin, 'receipt', png()) }), { hasReceipt: true }],
])("a reimbursement does not undo a correction to the claim's %s made meanwhile", async (_, toFiling, corrected) => {
  const [claim, filing] = [await approvedClaim(admin, admin), await toFiling()]

  const reimbursed = await overtake(
    () => admin.call('POST /api/claims/{id}/reimburse', { params: claim, body: {} }),
    () => refileOf('debt', claim, filing),
  )

  expect(reimbursed).toMatchObject({ status: 'reimbursed', ...corrected })
})

test("a delivery does not undo a correction to the order's payment made meanwhile", async () => {
  await changeSettings(admin, { shopOpen: true })
  const order = (await buy(admin, await createProduct(admin))).body
  await setStatus(admin, order, 'paid', { means: 'cash' })

  const { body } = await overtake(
    () => setStatus(admin, order, 'delivered'),
    () => refileOf('income', order, { means: 'card' }),
  )

  expect(body).toMatchObject({ status: 'delivered', payment: { means: 'card' } })
})
