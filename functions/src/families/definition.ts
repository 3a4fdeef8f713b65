import type { FunctionDefinition } from '#core/definition'

/** What a function needs to write a member's addresses. */
export const ADDRESS_WRITES = ['ADDRESS#*', 'OUTBOX#*']

export const definition: FunctionDefinition = {
  readsTable: true,
  forTasks: { writes: ['ADDRESS#*', 'ACCOUNT#*', 'MEMBER#*'] },
}
