import { expect, test } from 'vitest'
import { readBooks } from '#server/money/accounting/fixtures'
import { createPlan } from '#server/site/articles/fixtures'
import { testClub } from '#testing/vitest'
import { enrol, newcomer, readMembership, thisSeason } from './fixtures'
import { holdings } from './holdings'

const club = await testClub()
const { admin } = club
const season = thisSeason()
const [cheap, dear] = [await createPlan(admin, { priceCents: 150_00 }), await createPlan(admin, { priceCents: 210_00 })]

async function paying(plan, amountCents) {
  const payments = amountCents ? [{ means: 'cash', amountCents }] : []
  return (await enrol(admin, { people: [{ newcomer: newcomer(), planId: plan.id }], payments })).memberId
}

async function marked() {
  const { id } = await admin.call('POST /api/members', { body: newcomer() })
  await admin.call('POST /api/memberships/batch', {
    body: { season, planId: cheap.id, memberIds: [id], paidBefore: true },
  })
  return id
}

async function merge(id, duplicateId, choice) {
  const body = { duplicateId, fees: choice ? [{ season, ...choice }] : [] }
  const answer = await admin.send('POST /api/members/{id}/merge', { params: { id }, body })
  await club.stream.idle()
  return answer.body ?? readMembership(admin, { season, memberId: id })
}

const income = async () => (await readBooks(admin)).summary.incomeCents

test.each([
  ['duplicate', dear, 0],
  ['kept', cheap, -60_00],
])(
  'an unpaid 150 € plan and a paid one of 210 € are both shown, and the admin keeps that of the %s',
  async (keep, plan, dueCents) => {
    const before = await income()
    const [id, duplicateId] = [await paying(cheap), await paying(dear, 210_00)]

    expect(
      (await admin.call('GET /api/members/{id}/merge', { params: { id }, query: { duplicateId } })).fees,
    ).toMatchObject([
      {
        season,
        asksPlan: true,
        asksPayment: false,
        kept: { feeCents: 150_00, paidCents: 0 },
        duplicate: { feeCents: 210_00, paidCents: 210_00 },
      },
    ])
    expect(await merge(id, duplicateId)).toMatchObject({
      code: 'choose_fee',
      message: expect.stringContaining('210,00'),
    })
    expect(await merge(id, duplicateId, { keep })).toMatchObject({ planId: plan.id, paidCents: 210_00, dueCents })
    expect((await income()) - before).toBe(plan.priceCents)
  },
)

test.each([
  [150_00, true, 0],
  [20_00, true, 0],
  [150_00, false, -150_00],
])(
  '« déjà réglée » beside a payment of %i cents is asked about; as one payment: %s',
  async (cents, isOnePayment, dueCents) => {
    for (const [id, duplicateId] of [
      [await paying(cheap, cents), await marked()],
      [await marked(), await paying(cheap, cents)],
    ]) {
      expect((await merge(id, duplicateId)).code).toBe('choose_fee')
      expect(await merge(id, duplicateId, { isOnePayment })).toMatchObject({ paidCents: 150_00 - dueCents, dueCents })
    }
  },
)

test('two records of the same fee, unpaid or marked as paid, need no choice', async () => {
  expect(await merge(await paying(cheap), await paying(cheap, 50_00))).toMatchObject({ dueCents: 100_00 })
  expect(await merge(await paying(cheap), await marked())).toMatchObject({ dueCents: 0 })
  expect(await merge(await marked(), await marked())).toMatchObject({ paidCents: 150_00, dueCents: 0 })
})

test('where nobody could be asked, the paid plan stays, and a double payment shows', async () => {
  const merged = async (memberId, duplicateId) => {
    await holdings.merge(duplicateId, memberId)
    return readMembership(admin, { season, memberId })
  }
  expect(await merged(await paying(cheap), await paying(dear, 210_00))).toMatchObject({ planId: dear.id, dueCents: 0 })
  expect(await merged(await marked(), await paying(cheap, 150_00))).toMatchObject({ dueCents: -150_00 })
})
