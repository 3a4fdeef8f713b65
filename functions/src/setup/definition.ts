import type { FunctionDefinition } from '#core/definition'
import { ACCOUNT_WRITES, GROUP_ACTIONS, LOGIN_ACTIONS } from '../accounts/definition'

export const definition: FunctionDefinition = {
  readsTable: true,
  writes: [...ACCOUNT_WRITES, 'ADMINS', 'CLUB'],
  cognito: [...LOGIN_ACTIONS, ...GROUP_ACTIONS],
  publishesSite: true,
  timeoutSeconds: 120,
}
