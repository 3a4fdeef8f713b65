import type { Period } from '#shared/accounting'
import { png, upload } from '../../files'
import { createEntry, createPeriod } from '../accounting'
import type { TestClub } from '../club'
import type { Examples } from './example'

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
