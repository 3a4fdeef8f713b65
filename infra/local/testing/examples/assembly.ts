import { CATEGORY_IDS } from '#shared/accounting-rules'
import { createPeriod } from '../accounting'
import type { Examples } from './example'

export const examples: Examples = {
  'GET /api/assembly': () => ({}),
  'PUT /api/accounting/periods/{id}/budget': async ({ admin }) => ({
    params: await createPeriod(admin),
    body: { version: 0, lines: [{ categoryId: CATEGORY_IDS.fees, amountCents: 8000_00 }] },
  }),
  'GET /api/accounting/periods/{id}/assembly-report': async ({ admin }) => ({ params: await createPeriod(admin) }),
}
