import type { FunctionDefinition } from '#core/definition'

export const definition: FunctionDefinition = {
  readsTable: true,
  writes: ['CLUB', 'OUTBOX#*', 'AUDIT'],
  never: ['UpdateItem', 'DeleteItem'],
  readsFiles: ['uploads'],
  writesFiles: ['images'],
}
