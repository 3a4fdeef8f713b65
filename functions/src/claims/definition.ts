import { COMMIT_WRITES, type FunctionDefinition } from '#core/definition'
import { POSTING_WRITES } from '../accounting/definition'

export const definition: FunctionDefinition = {
  readsTable: true,
  writes: ['CLAIM#*', 'ALLOWANCE#*', 'OUTBOX#*', ...POSTING_WRITES, ...COMMIT_WRITES],
  readsFiles: ['uploads', 'receipts'],
  writesFiles: ['receipts'],
  deletesFiles: ['receipts'],
  forTasks: { deletesFiles: ['receipts'] },
}
