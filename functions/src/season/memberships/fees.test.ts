import { afterEach, describe, expect, test } from 'vitest'
import { transact } from '#platform/writes'
import { changeUnbanked, readUnbanked } from '#server/money/accounting/cheques'
import { readBooks, readEntries } from '#server/money/accounting/fixtures'
import { holdings as duesHoldings } from '#server/money/dues/holdings'
import { getHeadcount } from '#server/people/records'
import { createPlan } from '#server/site/articles/fixtures'
import { parisDate } from '#shared/platform/format'
import { sum } from '#shared/platform/money'
import { addDays } from '#shared/platform/time'
import { FEE_LIMITS } from '#shared/season/memberships/memberships'
import { neckAndNeck } from '#testing/neck-and-neck'
import { testClub } from '#testing/vitest'
import { enrol, newcomer, pathOf, readMembership, thisSeason } from './fixtures'
import { holdings } from './holdings'

const club = await testClub()
const { admin } = club
const [season, today] = [thisSeason(), parisDate(new Date())]
const plan = await createPlan(admin, { priceCents: 50_00 })

const cheque = (amountCents, more = {}) => ({ means: 'cheque', amountCents, ...more })
const cash = (amountCents) => ({ means: 'cash', amountCents })
const someone = (more = {}) => ({ newcomer: newcomer(), planId: plan.id, ...more })
const send = (body) => admin.send('POST /api/memberships', { body: { season, ...body } })
const read = (membership) => readMembership(admin, membership)
const pay = (memberships, payments) =>
  admin.send('POST /api/membership-payments', {
    body: { season, memberIds: memberships.map((each) => each.memberId), payments },
  })
const undo = ({ id }) => admin.send('POST /api/membership-payments/{id}/cancel', { params: { id } })
const amend =
  (key) =>
  async (membership, body = {}) =>
    admin.send(key, { params: pathOf(membership), body: { version: (await read(membership)).version, ...body } })
const edit = amend('PUT /api/memberships/{season}/{memberId}')
const cancel = amend('POST /api/memberships/{season}/{memberId}/cancel')
const back = (amountCents) => ({ amountCents, means: 'transfer', reason: 'Blessure' })
const refund = (membership, cents) =>
  amend('POST /api/memberships/{season}/{memberId}/refunds')(membership, back(cents))
const entriesOf = async ({ lastName }, period) =>
  (await readEntries(admin, period))
    .filter(({ description }) => new RegExp(`${lastName}\\b`).test(description))
    .reverse()
const balance = async (id) =>
  (await readBooks(admin)).summary.balances.find((each) => each.id === id)?.closingCents ?? 0

test.each([
  [60_00, 0],
  [20_00, -40_00],
  [100_00, 0],
])('paying 210 €, a refund of %i cents and a move to 150 € end the same in either order', async (cents, dueCents) => {
  const [dear, cheap] = [
    await createPlan(admin, { priceCents: 210_00 }),
    await createPlan(admin, { priceCents: 150_00 }),
  ]
  const steps = [(each) => refund(each, cents), (each) => edit(each, { planId: cheap.id })]
  const income = async () => (await readBooks(admin)).summary.incomeCents
  for (const order of [steps, steps.toReversed()]) {
    const before = await income()
    const membership = await enrol(admin, {
      date: today,
      people: [someone({ planId: dear.id })],
      payments: [cash(210_00)],
    })
    for (const step of order) expect((await step(membership)).status).toBeLessThan(300)

    expect([(await read(membership)).dueCents, (await income()) - before]).toEqual([
      dueCents,
      Math.min(150_00, 210_00 - cents),
    ])
  }
})

// Whatever a test has done, the books say what the memberships say.
afterEach(async () => {
  const { periods } = await readBooks(admin)
  const entries = (await Promise.all(periods.map((period) => readEntries(admin, period)))).flat()
  const total = (kind) => sum(entries.filter((entry) => entry.kind === kind).map(({ amountCents }) => amountCents))
  const lists = await Promise.all(
    [0, 1].map((n) => admin.call('GET /api/memberships', { query: { season: season + n } })),
  )
  const rows = lists.flatMap(({ items }) => items)
  expect([total('collection'), total('receivable') - total('collection')]).toEqual([
    sum(rows.map(({ paidCents, paidBeforeCents }) => paidCents - paidBeforeCents)),
    sum(rows.map(({ dueCents }) => dueCents)),
  ])
})

test('three cheques pay for two children; one to cash next year is in the books of the day it came', async () => {
  const [before, waiting] = [await getHeadcount(), await balance('cheques')]
  const cashOn = addDays(today, 365)
  const payments = [
    cheque(33_34, { reference: '0041', bank: 'Banque du Volant' }),
    cheque(33_33),
    cheque(33_33, { cashOn }),
  ]
  const [one, other] = (await send({ people: [someone(), someone()], payments })).body.items

  expect([one, other]).toMatchObject(Array(2).fill({ paidCents: 50_00, dueCents: 0 }))
  expect((await read(one)).payments).toMatchObject([
    { amountCents: 33_34, shareCents: 16_67, reference: '0041', bank: 'Banque du Volant', cashOn: today },
    { shareCents: 16_67 },
    { shareCents: 16_66, cashOn },
  ])
  expect(await entriesOf(other)).toMatchObject([
    { kind: 'receivable', amountCents: 50_00, categoryId: 'cat_fees' },
    ...[33_34, 33_33, 33_33].map((amountCents) => ({
      kind: 'collection',
      amountCents,
      date: today,
      accountId: 'cheques',
    })),
  ])
  expect([await getHeadcount(), await balance('cheques')]).toEqual([before + 2, waiting + 100_00])
})

test('the largest request fits in one transaction', async () => {
  const people = []
  for (let n = 0; n < 8; n++) people.push({ newcomer: newcomer(club.newEmail()), planId: (await createPlan(admin)).id })
  const passes = people.map((_, beneficiary) => ({
    means: 'pass-sport',
    amountCents: 1_00,
    beneficiary,
    reference: `26-MAX-${beneficiary}`,
  }))
  expect((await send({ people, payments: [...passes, ...Array(4).fill(cheque(1_00))] })).status).toBe(201)
})

test("a Pass'Sport goes to its child alone, after a discount, and the rest is paid later for both", async () => {
  const email = club.newEmail()
  const discount = { amountCents: 10_00, reason: 'Deuxième enfant' }
  const people = [someone({ newcomer: newcomer(email) }), someone({ newcomer: newcomer(email), discount })]
  const payments = [
    cash(6_00),
    { means: 'pass-sport', amountCents: 40_00, beneficiary: 0, reference: '26-AAAA-BBBB' },
    cash(4_00),
  ]
  const before = await balance('vouchers')
  const family = (await send({ people, payments })).body.items
  expect(family).toMatchObject([{ dueCents: 8_00 }, { dueCents: 32_00, discount }])
  expect(await balance('vouchers')).toBe(before + 40_00)
  expect((await read(family[0])).relatives).toMatchObject([{ memberId: family[1].memberId }])
  expect((await club.mailsTo(email)).map(({ subject }) => subject)).toEqual([
    expect.stringMatching(/^Adhésion .* enregistrée/),
  ])

  expect((await pay(family, [cash(40_01)])).body.message).toMatch(/dépasse ce qui reste dû : 40,00/)
  await pay(family, [{ means: 'transfer', amountCents: 40_00 }])
  expect(await Promise.all(family.map(read))).toMatchObject([{ dueCents: 0 }, { dueCents: 0 }])
})

test.each([
  [{ people: [someone({ discount: { amountCents: 50_01, reason: 'Bénévole' } })] }, 'people.0.discount.amountCents'],
  [{ people: [someone({ discount: { amountCents: 5_00, reason: ' ' } })] }, 'people.0.discount.reason'],
  [{ people: [someone({ planId: 'unknown' })] }, 'people.0.planId'],
  [{ people: [{ planId: plan.id }] }, 'people.0'],
  [{ people: Array(2).fill({ memberId: admin.memberId, planId: plan.id }) }, 'people'],
  [{ payments: [cheque(25_00), cheque(25_01)] }, 'payments.1.amountCents'],
  [{ payments: [cheque(1_00, { beneficiary: 1 })] }, 'payments.0.beneficiary'],
  [{ payments: Array(2).fill(cheque(1_00, { reference: '7' })) }, 'payments.1.reference'],
  [{ payments: [cheque(1_00, { cashOn: addDays(today, 400) })] }, 'payments.0.cashOn'],
  [{ date: addDays(today, 2) }, 'date'],
  [{ season: season + 2 }, 'season'],
])('a faulty enrolment names its field and leaves nobody behind (%#)', async (body, field) => {
  const before = await getHeadcount()
  expect(Object.keys((await send({ people: [someone()], ...body })).body.fields)).toEqual([field])
  expect(await getHeadcount()).toBe(before)
})

test('a cheaper plan leaves an overpayment; a refund gives it back, then lowers the fee, and can be undone', async () => {
  const membership = await enrol(admin, { payments: [cash(110_00)] })
  await edit(membership, { planId: plan.id })
  expect(await read(membership)).toMatchObject({ priceCents: 50_00, dueCents: -60_00 })
  expect((await edit(membership, { planId: plan.id, version: 1 })).body.code).toBe('stale_version')
  expect((await refund(membership, 110_01)).body.fields).toHaveProperty('amountCents')

  await refund(membership, 80_00)
  const after = await read(membership)
  expect(after).toMatchObject({ paidCents: 30_00, waivedCents: 20_00, dueCents: 0 })
  expect((await entriesOf(membership)).at(-1)).toMatchObject({ amountCents: -80_00, accountId: 'bank' })
  expect((await undo(after.payments[0])).body.code).toBe('payment_refunded')
  await undo(after.payments[1])
  expect(await read(membership)).toMatchObject({ paidCents: 110_00, waivedCents: 0, dueCents: -60_00 })
})

test('cancelling leaves nothing due; what the club kept counts if the member comes back', async () => {
  const count = async () => (await admin.call('GET /api/overview')).counts.activeMembers
  const membership = await enrol(admin, { payments: [cash(40_00), cheque(30_00)] })
  const before = await count()
  await cancel(membership, { refund: back(15_00) })
  await undo((await read(membership)).payments[1])
  expect(await read(membership)).toMatchObject({ paidCents: 25_00, dueCents: 0, cancelledAt: expect.any(String) })
  expect(await count()).toBe(before - 1)

  expect(await enrol(admin, { memberId: membership.memberId })).toMatchObject({ paidCents: 25_00, dueCents: 85_00 })
  expect(await count()).toBe(before)
})

test('a cheque that waits is handed back, once; one that has gone to the bank is not', async () => {
  const membership = await enrol(admin, { payments: [cheque(60_00), cheque(50_00)] })
  const [banked, kept] = (await read(membership)).payments
  await transact([changeUnbanked(await readUnbanked(), { drop: [banked.id] })])

  expect([(await undo(kept)).status, (await undo(kept)).status, (await undo(banked)).body.code]).toEqual([
    204,
    204,
    'cheque_banked',
  ])
  expect(await read(membership)).toMatchObject({
    dueCents: 50_00,
    payments: [{ status: 'received' }, { status: 'cancelled' }],
  })
  expect((await readUnbanked()).entries).not.toHaveProperty(kept.id)
})

test('a fee paid before its season is money of today and income of that season, whose books it opens', async () => {
  const membership = await enrol(admin, { season: season + 1, payments: [cheque(110_00)] })
  const next = (await readBooks(admin)).periods.find(({ startDate }) => startDate === `${season + 1}-09-01`)
  expect(await entriesOf(membership)).toMatchObject([{ kind: 'collection', date: today }])
  expect(await entriesOf(membership, next)).toMatchObject([{ kind: 'receivable', date: `${season + 1}-09-01` }])
  expect((await readBooks(admin, next)).summary.incomeCents).toBe(110_00)
})

test("a duplicate's payments go to the member who stays, who owes one fee a season", async () => {
  const [kept, duplicate] = (await send({ people: [someone(), someone()], payments: [cash(60_00)] })).body.items
  const next = await enrol(admin, { memberId: duplicate.memberId, season: season + 1, payments: [cash(5_00)] })
  for (let run = 0; run < 2; run++) await holdings.merge(duplicate.memberId, kept.memberId)

  expect(await read(kept)).toMatchObject({
    planId: plan.id,
    paidCents: 60_00,
    dueCents: -10_00,
    payments: [{ shareCents: 60_00 }],
  })
  expect(await read({ ...next, memberId: kept.memberId })).toMatchObject({ payments: [{ shareCents: 5_00 }] })
  expect((await holdings.read(duplicate.memberId)).Adhésions).toEqual([])
})

test('erasing a member keeps the amounts, and neither the reason of a discount nor a code', async () => {
  const discount = { amountCents: 10_00, reason: 'Famille aidée' }
  const payments = [{ means: 'pass-sport', amountCents: 30_00, reference: '26-CODE' }]
  const [membership] = (await send({ people: [someone({ discount })], payments })).body.items
  const held = [holdings, duesHoldings].map(({ read }) => read(membership.memberId, { isAlone: true }))
  expect(JSON.stringify(await Promise.all(held))).toMatch(/Famille aidée.*26-CODE/)

  await admin.call('DELETE /api/members/{id}', { params: { id: membership.memberId }, query: { debt: 'write-off' } })
  await club.stream.idle()
  expect(JSON.stringify(await read(membership))).not.toMatch(/Famille aidée|26-CODE|Cordage/)
  expect(await read(membership)).toMatchObject({ paidCents: 30_00, dueCents: 0, cancelledAt: expect.any(String) })
})

const addMember = async () => (await admin.call('POST /api/members', { body: newcomer() })).id
const batch = (memberIds, paidBefore) =>
  admin.send('POST /api/memberships/batch', { body: { season, planId: plan.id, memberIds, paidBefore } })

describe('a batch', () => {
  test('of the largest size charges each fee once, however often it is sent', async () => {
    const ids = []
    while (ids.length < FEE_LIMITS.batch) ids.push(await addMember())

    expect((await batch(ids, false)).body).toEqual({ created: FEE_LIMITS.batch })
    expect((await batch([ids[0], 'mem_unknown'], true)).body).toEqual({ created: 0 })
    expect(await read({ season, memberId: ids[0] })).toMatchObject({ paidCents: 0, dueCents: 50_00 })
  })

  test('of fees paid before leaves the books alone, until one is refunded or found unpaid', async () => {
    const [left, unpaid] = [
      { season, memberId: await addMember() },
      { season, memberId: await addMember() },
    ]
    await batch([left.memberId, unpaid.memberId], true)
    expect(await read(left)).toMatchObject({ paidCents: 50_00, paidBeforeCents: 50_00, dueCents: 0, payments: [] })
    expect(await entriesOf(await read(left))).toEqual([])

    expect([(await refund(left, 50_01)).status, (await refund(left, 20_00)).status]).toEqual([400, 204])
    expect(await read(left)).toMatchObject({ paidCents: 30_00, dueCents: 0 })
    const correct = async (membership, paidBeforeCents) =>
      (await edit(membership, { planId: plan.id, paidBeforeCents })).status
    expect([await correct(left, 0), await correct(unpaid, 50_01), await correct(unpaid, 10_00)]).toEqual([
      400, 400, 204,
    ])
    expect(await entriesOf(await read(unpaid))).toMatchObject([{ kind: 'receivable', amountCents: 40_00 }])
  })
})

describe.each([0, 5])('in a race, with transactions held %i ms', (holdMs) => {
  const statuses = async (...requests) => (await neckAndNeck(club, holdMs, requests)).map(({ status }) => status).sort()

  test('a member is enrolled once', async () => {
    const { id } = await admin.call('POST /api/members', { body: newcomer() })
    const request = () => send({ people: [{ memberId: id, planId: plan.id }], payments: [cheque(50_00)] })
    expect(await statuses(request, request, request)).toEqual([201, 409, 409])
  })

  test('two batches enrol a member once', async () => {
    const id = await addMember()
    const replies = await neckAndNeck(club, holdMs, [() => batch([id], false), () => batch([id], false)])
    expect(replies.map(({ body }) => body.created).sort()).toEqual([0, 1])
  })

  test('a fee is paid once, and refunded once', async () => {
    const membership = await enrol(admin)
    const paying = () => pay([membership], [cash(110_00)])
    expect(await statuses(paying, paying)).toEqual([204, 400])
    const refunding = () => refund(membership, 110_00)
    expect(await statuses(refunding, refunding)).toEqual([204, 409])
  })
})
