import { COMMIT_WRITES, type FunctionDefinition } from '#core/definition'

export const definition: FunctionDefinition = {
  readsTable: true,
  writes: ['EXPORT#*', 'OUTBOX#*', ...COMMIT_WRITES],
  never: ['UpdateItem', 'DeleteItem'],
  readsFiles: ['exports', 'images'],
  writesFiles: ['exports'],
  forTasks: {
    writes: ['EXPORT#*'],
    readsFiles: ['exports', 'images', 'invoices', 'receipts'],
    writesFiles: ['exports'],
  },
}
