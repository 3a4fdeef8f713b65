import { remove, transact } from '#platform/writes'
import { createPlan } from '#server/site/articles/fixtures'
import type { Examples } from '#testing/examples'
import { openPeriod } from '../enrolment/fixtures'
import { enrol, newcomer, pathOf, readMembership, thisSeason } from './fixtures'

const payments = [{ means: 'cheque' as const, amountCents: 50_00 }]

export const examples: Examples = {
  'GET /api/memberships': () => ({}),
  'GET /api/memberships/choices': () => ({ query: { season: thisSeason() } }),
  'POST /api/memberships': async ({ admin }) => ({
    body: { season: thisSeason(), people: [{ newcomer: newcomer(), planId: (await createPlan(admin)).id }], payments },
  }),
  'POST /api/memberships/batch': async ({ admin }) => {
    const [plan, member] = await Promise.all([createPlan(admin), admin.call('POST /api/members', { body: newcomer() })])
    return { body: { season: thisSeason(), planId: plan.id, memberIds: [member.id], paidBefore: false } }
  },
  'GET /api/memberships/{season}/{memberId}': async ({ admin }) => ({ params: pathOf(await enrol(admin)) }),
  'PUT /api/memberships/{season}/{memberId}': async ({ admin }) => ({
    params: pathOf(await enrol(admin)),
    body: { planId: (await createPlan(admin, { priceCents: 85_00 })).id, version: 1 },
  }),
  'POST /api/memberships/{season}/{memberId}/refunds': async ({ admin }) => ({
    params: pathOf(await enrol(admin, { payments })),
    body: { amountCents: 20_00, means: 'transfer', reason: 'Blessure', version: 1 },
  }),
  'POST /api/memberships/{season}/{memberId}/cancel': async ({ admin }) => ({
    params: pathOf(await enrol(admin)),
    body: { version: 1 },
  }),
  'POST /api/membership-payments': async ({ admin }) => ({
    body: { season: thisSeason(), memberIds: [(await enrol(admin)).memberId], payments },
  }),
  'POST /api/membership-payments/{id}/cancel': async ({ admin }) => ({
    params: { id: (await readMembership(admin, await enrol(admin, { payments }))).payments[0]?.id ?? '' },
  }),
  'GET /api/renewals': () => ({}),
  'POST /api/renewals': async ({ admin, stream }) => {
    const { season } = await openPeriod(admin)
    // The worker may still be on the last invitations, and would write their item back.
    await stream.idle()
    await transact([remove({ pk: `RENEWAL#${season}`, sk: 'RENEWAL' })])
    return { body: { season } }
  },
}
