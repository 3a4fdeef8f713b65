import { COMMIT_WRITES, type FunctionDefinition } from '#core/definition'

export const definition: FunctionDefinition = {
  readsTable: true,
  writes: ['EVENT#*', ...COMMIT_WRITES],
  forTasks: { writes: ['EVENT#*'] },
}
