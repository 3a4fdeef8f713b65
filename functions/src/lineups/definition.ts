import { COMMIT_WRITES, type FunctionDefinition } from '#core/definition'

export const definition: FunctionDefinition = {
  readsTable: true,
  writes: ['TEAM#*', 'EVENT#*', 'OUTBOX#*', ...COMMIT_WRITES],
  never: ['UpdateItem'],
  forTasks: { writes: ['TEAM#*', 'EVENT#*'] },
}
