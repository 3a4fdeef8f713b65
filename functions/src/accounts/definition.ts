import type { FunctionDefinition } from '#core/definition'

export const ACCOUNT_WRITES = ['ACCOUNT#*', 'MEMBER#*', 'EMAIL#*', 'LOGIN#*', 'SIGNUP#*']
export const GROUP_ACTIONS = ['AdminListGroupsForUser', 'AdminAddUserToGroup', 'AdminRemoveUserFromGroup']
export const LOGIN_ACTIONS = ['AdminGetUser', 'AdminCreateUser', 'AdminDeleteUser']

export const definition: FunctionDefinition = {
  readsTable: true,
  writes: [...ACCOUNT_WRITES, 'QUOTA#*'],
  cognito: LOGIN_ACTIONS,
}
