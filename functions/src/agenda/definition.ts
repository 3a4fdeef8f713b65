import type { FunctionDefinition } from '#core/definition'

export const definition: FunctionDefinition = {
  readsTable: true,
  writes: ['FEED#*', 'EVENT#*', 'OUTBOX#*'],
  never: ['UpdateItem'],
  forTasks: { writes: ['FEED#*', 'REMINDER#*'] },
}
