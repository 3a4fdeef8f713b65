import { COMMIT_WRITES, type FunctionDefinition } from '#core/definition'

export const definition: FunctionDefinition = {
  readsTable: true,
  writes: ['EVENT#*', 'ALLOWANCE#*', 'OUTBOX#*', ...COMMIT_WRITES],
  forTasks: { writes: ['EVENT#*'] },
}
