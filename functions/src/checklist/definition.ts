import { COMMIT_WRITES, type FunctionDefinition } from '#core/definition'

export const definition: FunctionDefinition = {
  readsTable: true,
  writes: ['MEMBER#*', 'OUTBOX#*', ...COMMIT_WRITES],
  never: ['DeleteItem'],
  // A certificate goes to `exports`, which empties itself.
  readsFiles: ['images', 'exports'],
  writesFiles: ['exports'],
  forTasks: { writes: ['MEMBER#*'] },
}
