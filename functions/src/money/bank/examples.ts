import type { Client } from '#local/client'
import { upload } from '#local/files'
import { parisDate } from '#shared/platform/format'
import type { Examples } from '#testing/examples'
import { createEntry } from '../accounting/fixtures'
import { receiveCheque } from './cheques/fixtures'
import { importFile, importLine, statementCsv, type BankRow } from './fixtures'

let count = 0
const today = (): string => parisDate(new Date())
const newRow = (): BankRow => [today(), 12_000, `VIR COTISATION ${++count}`]
const uploaded = (caller: Client): Promise<string> => upload(caller, 'sheet', statementCsv([newRow()]))
const entry = { description: 'Cotisation', categoryId: 'cat_fees' }

export const examples: Examples = {
  'GET /api/bank': () => ({ query: {} }),
  'POST /api/bank/imports/preview': async (_, caller) => ({ body: { uploadId: await uploaded(caller) } }),
  'POST /api/bank/imports': async (_, caller) => ({
    body: { uploadId: await uploaded(caller), filename: 'releve.csv' },
  }),
  'DELETE /api/bank/imports/{id}': async ({ admin }) => ({ params: await importFile(admin, statementCsv([newRow()])) }),
  'PUT /api/bank/balance': () => ({ body: { date: today(), amountCents: 150_000 } }),
  'PUT /api/bank/lines/{id}/match': async ({ admin }) => ({
    params: await importLine(admin, newRow()),
    body: { ids: [(await createEntry(admin, { startDate: today() })).id] },
  }),
  'DELETE /api/bank/lines/{id}/match': async ({ admin }) => {
    const params = await importLine(admin, newRow())
    await admin.call('POST /api/bank/lines/{id}/entry', { params, body: entry })
    return { params }
  },
  'POST /api/bank/lines/{id}/entry': async ({ admin }) => ({ params: await importLine(admin, newRow()), body: entry }),
  'POST /api/bank/lines/{id}/deposit': async ({ admin }) => ({
    params: await importLine(admin, newRow()),
    body: { chequeIds: [(await receiveCheque(admin)).id] },
  }),
  'PUT /api/bank/lines/{id}/ignored': async ({ admin }) => ({
    params: await importLine(admin, newRow()),
    body: { ignored: true },
  }),
}
