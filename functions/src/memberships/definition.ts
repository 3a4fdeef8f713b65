import { COMMIT_WRITES, type FunctionDefinition } from '#core/definition'
import { POSTING_WRITES } from '../accounting/definition'
import { ADDRESS_WRITES } from '../families/definition'

/** What a function needs in order to write memberships and their payments. */
export const FEE_WRITES = ['MEMBER#*', 'PAYMENT#*']

const ENROLLING = ['PREINSCRIPTION#*', 'PLAN#*', 'HEADCOUNT', ...ADDRESS_WRITES]

export const definition: FunctionDefinition = {
  readsTable: true,
  writes: [...FEE_WRITES, ...ENROLLING, ...POSTING_WRITES, 'RENEWAL#*', ...COMMIT_WRITES],
  never: ['DeleteItem'],
  forTasks: { writes: [...FEE_WRITES, ...POSTING_WRITES, 'RENEWAL#*', 'INVITATION#*'] },
}
