import type { FunctionDefinition } from '#core/definition'

export const definition: FunctionDefinition = {
  readsTable: true,
  writes: ['CLUB', 'OUTBOX#*', 'AUDIT'],
  readsFiles: ['uploads'],
  writesFiles: ['images'],
}
