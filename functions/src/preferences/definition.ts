import type { FunctionDefinition } from '#core/definition'

export const definition: FunctionDefinition = {
  readsTable: true,
  writes: ['MAILBOX#*', 'AUDIT'],
  never: ['DeleteItem'],
  forTasks: { writes: ['MAILBOX#*', 'UNSUBSCRIBE'] },
}
