import { type FunctionDefinition } from '#core/definition'

export const definition: FunctionDefinition = {
  readsTable: true,
  writes: ['KEYHOLDERS', 'EVENT#*', 'OUTBOX#*', 'AUDIT'],
  forTasks: { writes: ['KEYHOLDERS', 'EVENT#*'] },
}
