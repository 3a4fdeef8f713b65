import type { FunctionDefinition } from '#core/definition'

export const definition: FunctionDefinition = {
  readsTable: true,
  // `BOOKS`: this may be the screen that opens a club's first period.
  writes: ['BUDGET#*', 'BOOKS', 'AUDIT'],
  never: ['UpdateItem', 'DeleteItem'],
  readsFiles: ['images', 'exports'],
  writesFiles: ['exports'],
}
