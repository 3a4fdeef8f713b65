import type { FunctionDefinition } from '#core/definition'
import { ACCOUNT_WRITES, GROUP_ACTIONS, LOGIN_ACTIONS } from '../accounts/definition'

export const definition: FunctionDefinition = {
  readsTable: true,
  writes: [...ACCOUNT_WRITES, 'ADMINS', 'CLUB', 'LICENCE#*'],
  cognito: [...LOGIN_ACTIONS, ...GROUP_ACTIONS],
  publishesSite: true,
  migrates: true,
  timeoutSeconds: 840,
}
