import { COMMIT_WRITES, type FunctionDefinition } from '#core/definition'

export const definition: FunctionDefinition = {
  readsTable: true,
  writes: ['PLAN#*', ...COMMIT_WRITES],
  never: ['UpdateItem'],
}
