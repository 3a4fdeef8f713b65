import { COMMIT_WRITES, type FunctionDefinition } from '#core/definition'

export const definition: FunctionDefinition = {
  readsTable: true,
  writes: ['EVENT#*', 'HOLIDAYS', 'OUTBOX#*', ...COMMIT_WRITES],
  never: ['UpdateItem'],
}
