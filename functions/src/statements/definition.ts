import { COMMIT_WRITES, type FunctionDefinition } from '#core/definition'
import { POSTING_WRITES } from '../accounting/definition'

export const definition: FunctionDefinition = {
  readsTable: true,
  writes: ['BANK', 'CLAIM#*', 'INVOICE#*', 'OUTBOX#*', ...POSTING_WRITES, ...COMMIT_WRITES],
  readsFiles: ['uploads'],
}
