import type { Client } from '#local/client'
import { enrol, readMembership } from '#server/season/memberships/fixtures'
import type { DueDetail } from '#shared/money/dues/dues'
import type { Examples } from '#testing/examples'
import { readDue } from './fixtures'

const payments = [{ means: 'cash' as const, amountCents: 20_00 }]

async function partlyPaid(admin: Client): Promise<DueDetail> {
  const { dueId } = await readMembership(admin, await enrol(admin, { payments }))
  return readDue(admin, dueId)
}

const reminder: Examples['POST /api/dues/reminders'] = async ({ admin }) => ({
  body: { dueIds: [(await partlyPaid(admin)).id] },
})

export const examples: Examples = {
  'GET /api/me/dues': () => ({}),
  'GET /api/dues': () => ({}),
  'GET /api/dues/{id}': async ({ admin }) => ({ params: await partlyPaid(admin) }),
  'POST /api/dues/payments': async ({ admin }) => ({ body: { dueIds: [(await partlyPaid(admin)).id], payments } }),
  'POST /api/dues/payments/{id}/cancel': async ({ admin }) => ({
    params: { id: (await partlyPaid(admin)).payments[0]?.id ?? '' },
  }),
  'POST /api/dues/{id}/refunds': async ({ admin }) => ({
    params: await partlyPaid(admin),
    body: { amountCents: 5_00, means: 'transfer', reason: 'Blessure', version: 1 },
  }),
  'PUT /api/dues/{id}/write-off': async ({ admin }) => ({ params: await partlyPaid(admin), body: { version: 1 } }),
  'DELETE /api/dues/{id}/write-off': async ({ admin }) => ({ params: await partlyPaid(admin) }),
  'POST /api/dues/reminders/preview': reminder,
  'POST /api/dues/reminders': reminder,
}
