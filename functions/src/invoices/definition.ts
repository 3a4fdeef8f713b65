import { COMMIT_WRITES, type FunctionDefinition } from '#core/definition'
import { POSTING_WRITES } from '../accounting/definition'

export const definition: FunctionDefinition = {
  readsTable: true,
  writes: ['INVOICE#*', 'INVOICE_NUMBERS', 'OUTBOX#*', 'QUOTA#*', ...POSTING_WRITES, ...COMMIT_WRITES],
  // A draft's PDF goes to `exports`, which empties itself.
  readsFiles: ['images', 'invoices', 'exports'],
  writesFiles: ['invoices', 'exports'],
  forTasks: { readsFiles: ['images', 'invoices'], writesFiles: ['invoices'] },
}
