import type { FunctionDefinition } from '#core/definition'
import { ACCOUNT_WRITES, GROUP_ACTIONS } from '../accounts/definition'

export const definition: FunctionDefinition = {
  readsTable: true,
  writes: [...ACCOUNT_WRITES, 'ADDRESS#*', 'OUTBOX#*', 'QUOTA#*'],
  cognito: [...GROUP_ACTIONS, 'AdminUpdateUserAttributes', 'AdminUserGlobalSignOut'],
  // Cognito waits no longer.
  timeoutSeconds: 5,
}
