import { COMMIT_WRITES, type FunctionDefinition } from '#core/definition'
import { ALIGN_ACTIONS } from '../accounts/definition'

export const definition: FunctionDefinition = {
  readsTable: true,
  writes: ['MEMBER#*', 'ACCOUNT#*', 'EMAIL#*', 'ADMINS', 'HEADCOUNT', 'OUTBOX#*', ...COMMIT_WRITES],
  cognito: ALIGN_ACTIONS,
  forTasks: {
    writes: ['MEMBER#*', 'LICENCE#*', 'LOGIN#*', 'EVENT#*'],
    cognito: [...ALIGN_ACTIONS, 'AdminCreateUser', 'AdminDeleteUser'],
  },
}
