import { COMMIT_WRITES, type FunctionDefinition } from '#core/definition'

/** What a function needs in order to use `posting.ts`. */
export const POSTING_WRITES = ['BOOKS', 'PERIOD#*']

export const definition: FunctionDefinition = {
  readsTable: true,
  writes: [...POSTING_WRITES, 'BUDGET#*', 'OUTBOX#*', ...COMMIT_WRITES],
  readsFiles: ['uploads', 'receipts'],
  writesFiles: ['receipts'],
  deletesFiles: ['receipts'],
}
