import { COMMIT_WRITES, type FunctionDefinition } from '#core/definition'

/** What a function needs in order to use `posting.ts`. */
export const POSTING_WRITES = ['BOOKS', 'PERIOD#*']

/** A correction to a posted entry reaches what posted it. */
const SOURCE_WRITES = ['CLAIM#*', 'INVOICE#*', 'ORDER#*', 'PAYMENT#*']

export const definition: FunctionDefinition = {
  readsTable: true,
  writes: [...POSTING_WRITES, ...SOURCE_WRITES, 'BUDGET#*', 'OUTBOX#*', ...COMMIT_WRITES],
  readsFiles: ['uploads', 'receipts'],
  writesFiles: ['receipts'],
  deletesFiles: ['receipts'],
}
