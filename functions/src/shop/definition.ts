import { COMMIT_WRITES, type FunctionDefinition } from '#core/definition'
import { POSTING_WRITES } from '../accounting/definition'

export const definition: FunctionDefinition = {
  readsTable: true,
  writes: ['PRODUCT#*', 'ORDER#*', 'ALLOWANCE#*', 'OUTBOX#*', ...POSTING_WRITES, ...COMMIT_WRITES],
  readsFiles: ['uploads'],
  writesFiles: ['images'],
  deletesFiles: ['images'],
  forTasks: { writes: ['ORDER#*', 'PRODUCT#*'] },
}
