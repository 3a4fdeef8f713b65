import { COMMIT_WRITES, type FunctionDefinition } from '#core/definition'

export const definition: FunctionDefinition = {
  readsTable: true,
  writes: ['ANNOUNCEMENT#*', 'OUTBOX#*', ...COMMIT_WRITES],
  never: ['DeleteItem'],
  forTasks: { writes: ['ANNOUNCEMENT#*'] },
}
