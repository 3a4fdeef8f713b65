import type { FunctionDefinition } from '#core/definition'

export const definition: FunctionDefinition = {
  readsTable: true,
  writes: ['TEAM#*', 'EVENT#*', 'OUTBOX#*', 'AUDIT'],
  never: ['UpdateItem', 'DeleteItem'],
  forTasks: { writes: ['TEAM#*', 'EVENT#*'] },
}
