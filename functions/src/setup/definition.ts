import type { FunctionDefinition } from '#core/definition'
import { FORMAT_VERSION } from '#core/format-version'
import { ACCOUNT_WRITES, GROUP_ACTIONS, LOGIN_ACTIONS } from '../accounts/definition'

export const definition: FunctionDefinition = {
  readsTable: true,
  writes: [...ACCOUNT_WRITES, 'ADMINS', 'CLUB'],
  cognito: [...LOGIN_ACTIONS, ...GROUP_ACTIONS],
  publishesSite: true,
  ...(FORMAT_VERSION > 1 && { migrates: true }),
  timeoutSeconds: 840,
}
