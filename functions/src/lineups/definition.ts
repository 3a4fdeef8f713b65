import type { FunctionDefinition } from '#core/definition'

export const definition: FunctionDefinition = {
  readsTable: true,
  writes: ['TEAM#*', 'EVENT#*', 'OUTBOX#*', 'AUDIT'],
  forTasks: { writes: ['TEAM#*', 'EVENT#*'] },
}
