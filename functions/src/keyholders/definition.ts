import { type FunctionDefinition } from '#core/definition'

export const definition: FunctionDefinition = {
  readsTable: true,
  writes: ['KEYHOLDERS', 'EVENT#*', 'OUTBOX#*', 'AUDIT'],
  never: ['UpdateItem', 'DeleteItem'],
  forTasks: { writes: ['KEYHOLDERS', 'EVENT#*'] },
}
