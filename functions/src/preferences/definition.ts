import type { FunctionDefinition } from '#core/definition'

export const definition: FunctionDefinition = {
  readsTable: true,
  writes: ['MAILBOX#*', 'AUDIT'],
  forTasks: { writes: ['MAILBOX#*', 'UNSUBSCRIBE'] },
}
