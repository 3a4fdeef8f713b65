import { png, upload } from '#local/files'
import type { Period } from '#shared/money/accounting/accounting'
import type { TestClub } from '#testing/club'
import type { Examples } from '#testing/examples'
import { createEntry, createPeriod } from '../accounting/fixtures'

async function withReceipt({ admin }: TestClub): Promise<{ params: Pick<Period, 'id'> }> {
  const period = await createPeriod(admin)
  await createEntry(admin, period, { uploadId: await upload(admin, 'receipt', png()) })
  return { params: { id: period.id } }
}

export const examples: Examples = {
  'POST /api/accounting/periods/{id}/exports': async (club) => ({
    ...(await withReceipt(club)),
    body: { format: 'pdf' },
  }),
  'POST /api/accounting/periods/{id}/mailings': withReceipt,
  'POST /api/accounting/periods/{id}/archives': withReceipt,
  'GET /api/accounting/archives/{id}': async (club) => {
    const { id } = await club.admin.call('POST /api/accounting/periods/{id}/archives', await withReceipt(club))
    return { params: { id } }
  },
}
