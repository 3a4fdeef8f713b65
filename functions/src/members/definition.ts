import { COMMIT_WRITES, type FunctionDefinition } from '#core/definition'
import { ALIGN_ACTIONS } from '../accounts/definition'
import { ADDRESS_WRITES } from '../families/definition'

export const definition: FunctionDefinition = {
  readsTable: true,
  writes: ['MEMBER#*', 'ACCOUNT#*', 'EMAIL#*', 'ADMINS', 'HEADCOUNT', ...ADDRESS_WRITES, ...COMMIT_WRITES],
  cognito: ALIGN_ACTIONS,
  forTasks: {
    writes: ['MEMBER#*', 'LICENCE#*', 'LOGIN#*', 'EVENT#*', 'ALLOWANCE#*'],
    cognito: [...ALIGN_ACTIONS, 'AdminCreateUser', 'AdminDeleteUser'],
  },
}
