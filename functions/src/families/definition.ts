import { COMMIT_WRITES, type FunctionDefinition } from '#core/definition'

/** What a function needs to write a member's addresses. */
export const ADDRESS_WRITES = ['ADDRESS#*', 'OUTBOX#*']

const TIES = ['ACCOUNT#*', 'MEMBER#*', 'MERGE#*', ...ADDRESS_WRITES]

export const definition: FunctionDefinition = {
  readsTable: true,
  writes: [...TIES, 'EMAIL#*', 'FEED#*', 'ADMINS', 'HEADCOUNT', 'QUOTA#*', ...COMMIT_WRITES],
  forTasks: { writes: [...TIES, 'CLAIM#*', 'BOOKS', 'PERIOD#*'] },
}
