import type { Client } from '#local/client'
import type { Examples } from '#testing/examples'
import { createPeriod } from '../fixtures'
import { fecText, startImport, uploadFec } from './fixtures'

async function aFile(treasurer: Client): Promise<string> {
  const { startDate } = await createPeriod(treasurer)
  return fecText([['BQ', startDate, 'Cotisation', ['512 Banque', 12_000], ['756 Cotisations', -12_000]]])
}

const uploaded: Examples['POST /api/accounting/fec'] = async ({ admin }, caller) => ({
  body: await uploadFec(caller, await aFile(admin)),
})

export const examples: Examples = {
  'POST /api/accounting/fec/preview': uploaded,
  'POST /api/accounting/fec': uploaded,
  'DELETE /api/accounting/fec/{id}': async ({ admin }) => ({
    params: { id: (await startImport(admin, await aFile(admin))).fecImport?.id },
  }),
}
