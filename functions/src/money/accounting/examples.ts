import { randomUUID } from 'node:crypto'
import { png, upload } from '#local/files'
import { parisDate } from '#shared/platform/format'
import { addDays } from '#shared/platform/time'
import type { TestClub } from '#testing/club'
import type { Examples } from '#testing/examples'
import { createEntry, createPastPeriod, createPeriod, entryBody } from './fixtures'

const today = { startDate: parisDate(new Date()) }
const category = (): { name: string; type: 'expense' } => ({ name: randomUUID(), type: 'expense' })
const account = (): { name: string; kind: 'bank' } => ({ name: randomUUID(), kind: 'bank' })
const transfer = {
  date: today.startDate,
  description: 'Dépôt',
  amountCents: 500,
  accountId: 'cash',
  toAccountId: 'bank',
}
const aPeriod = async ({ admin }: TestClub): Promise<{ params: { id: string } }> => ({
  params: { id: (await createPeriod(admin)).id },
})
let day = '2040-01-01'

export const examples: Examples = {
  'GET /api/accounting/categories': () => ({}),
  'POST /api/accounting/categories': () => ({ body: category() }),
  'PUT /api/accounting/categories/{id}': async ({ admin }) => {
    const body = await admin.call('POST /api/accounting/categories', { body: category() })
    return { params: { id: body.id }, body }
  },
  'POST /api/accounting/accounts': () => ({ body: account() }),
  'PUT /api/accounting/accounts/{id}': async ({ admin }) => {
    const body = await admin.call('POST /api/accounting/accounts', { body: account() })
    return { params: { id: body.id }, body }
  },
  'GET /api/accounting/periods': () => ({}),
  'POST /api/accounting/periods': () => {
    day = addDays(day, 1)
    return { body: { name: `Journée du ${day}`, startDate: day, endDate: day } }
  },
  'PUT /api/accounting/periods/{id}': async ({ admin }) => {
    const body = await createPeriod(admin)
    return { params: { id: body.id }, body }
  },
  'DELETE /api/accounting/periods/{id}': aPeriod,
  'PUT /api/accounting/periods/{id}/opening-balances/{accountId}': async ({ admin }) => ({
    params: { id: (await createPeriod(admin)).id, accountId: 'bank' },
    body: { amountCents: 150_000 },
  }),
  'GET /api/accounting/periods/{id}/warnings': aPeriod,
  'POST /api/accounting/periods/{id}/close': async ({ admin }) => {
    // The demo club has no room for one, so today's period is closed instead.
    await createPastPeriod(admin).catch(() => undefined)
    const { items } = await admin.call('GET /api/accounting/periods')
    return { params: { id: items.findLast(({ isClosed }) => !isClosed)?.id }, body: { ignoreWarnings: true } }
  },
  'GET /api/accounting/entries': () => ({}),
  'POST /api/accounting/entries': () => ({ body: entryBody(today) }),
  'PUT /api/accounting/entries/{id}': async ({ admin }) => {
    const body = await createEntry(admin, today)
    return { params: { id: body.id }, body }
  },
  'PUT /api/accounting/entries/{id}/filing': async ({ admin }) => {
    const { id, version } = await createEntry(admin, today)
    return { params: { id }, body: { version, means: 'cash' } }
  },
  'DELETE /api/accounting/entries/{id}': async ({ admin }) => ({
    params: { id: (await createEntry(admin, today)).id },
  }),
  'GET /api/accounting/entries/{id}/receipt': async ({ admin }) => {
    const { id } = await createEntry(admin, today, { uploadId: await upload(admin, 'receipt', png()) })
    return { params: { id } }
  },
  'POST /api/accounting/internal-transfers': () => ({ body: transfer }),
  'PUT /api/accounting/internal-transfers/{id}': async ({ admin }) => {
    const body = await admin.call('POST /api/accounting/internal-transfers', { body: transfer })
    return { params: { id: body.id }, body }
  },
}
