import { expect, test } from 'vitest'
import { tryTransact } from '#platform/writes'
import { createPlan, PLAN } from '#server/site/articles/fixtures'
import { testClub } from '#testing/vitest'
import { findPlan, usePlan } from './store'

const club = await testClub()
const { admin } = club
const edit = (plan, changes) => admin.send('PUT /api/plans/{id}', { params: plan, body: { ...plan, ...changes } })
const remove = (params) => admin.send('DELETE /api/plans/{id}', { params })
const choose = (plan) => tryTransact([usePlan(plan)])

test('visitors see the active plans, cheapest first', async () => {
  for (const priceCents of [100_00, 0, 85_50]) await createPlan(admin, { priceCents })
  await createPlan(admin, { priceCents: 50_00, active: false })
  const prices = (plans) => plans.map(({ priceCents }) => priceCents)
  expect(prices((await club.visitor.call('GET /api/public/home')).plans)).toEqual([0, 85_50, 100_00])
  expect(prices((await admin.call('GET /api/plans')).items)).toEqual([0, 50_00, 85_50, 100_00])
})

test('bad input is refused beside its field', async () => {
  const refusal = async (body) => (await admin.send('POST /api/plans', { body })).body.fields
  expect(await refusal({ priceCents: -1 })).toEqual({
    name: 'Le nom est requis',
    priceCents: 'Le prix doit être un nombre positif',
    category: 'La catégorie est requise',
  })
  expect(await refusal({ ...PLAN, priceCents: 85.5 })).toEqual({
    priceCents: 'Un montant est un nombre entier de centimes',
  })
})

test('a plan in use can be edited and deactivated, but not deleted', async () => {
  const plan = await createPlan(admin)
  expect(await choose(plan)).toBe(true)
  expect((await edit(plan, { active: false })).body).toMatchObject({ active: false, inUse: true })
  expect((await edit(plan, { name: 'Trop tard' })).body.code).toBe('stale_version')
  expect((await remove(plan)).body.code).toBe('plan_in_use')
})

test('a plan cannot be chosen once repriced, deactivated or deleted', async () => {
  for (const change of [(plan) => edit(plan, { priceCents: 1 }), (plan) => edit(plan, { active: false }), remove]) {
    const plan = await createPlan(admin)
    await change(plan)
    expect(await choose(plan)).toBe(false)
  }
})

test.each([
  ['a deletion', remove, 409],
  ['an edit', (plan) => edit(plan, { name: 'Renommé' }), 200],
])('a plan chosen between the read and the write of %s stays, and stays in use', async (_, act, status) => {
  const plan = await createPlan(admin)
  club.dynamo.faults.before = async (operation) => {
    if (operation !== 'TransactWriteItems') return
    club.clearFaults()
    await choose(plan)
  }
  expect((await act(plan)).status).toBe(status)
  expect(await findPlan(plan.id)).toMatchObject({ inUse: true })
})

test('of a deletion and a choice that overlap, exactly one succeeds', async () => {
  const plans = await Promise.all([0, 1, 2, 3].map(() => createPlan(admin)))
  club.dynamo.faults.holdMs = 20
  for (const [index, plan] of plans.entries()) {
    const later = new Promise((resolve) => setTimeout(resolve, index * 10))
    const [deletion, chosen] = await Promise.all([remove(plan), later.then(() => choose(plan))])
    expect([deletion.status, Boolean(await findPlan(plan.id))]).toEqual(chosen ? [409, true] : [204, false])
  }
})
