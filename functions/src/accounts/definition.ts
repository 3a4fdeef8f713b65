import { COMMIT_WRITES, type FunctionDefinition } from '#core/definition'

export const ACCOUNT_WRITES = ['ACCOUNT#*', 'MEMBER#*', 'EMAIL#*', 'LOGIN#*', 'SIGNUP#*', 'HEADCOUNT']
export const GROUP_ACTIONS = ['AdminListGroupsForUser', 'AdminAddUserToGroup', 'AdminRemoveUserFromGroup']
export const ALIGN_ACTIONS = ['AdminGetUser', 'AdminUpdateUserAttributes', ...GROUP_ACTIONS]
export const LOGIN_ACTIONS = ['AdminGetUser', 'AdminCreateUser', 'AdminDeleteUser']

export const definition: FunctionDefinition = {
  readsTable: true,
  writes: [...ACCOUNT_WRITES, 'ADDRESS#*', 'ADMINS', 'OUTBOX#*', 'QUOTA#*', ...COMMIT_WRITES],
  cognito: [
    ...new Set([
      ...LOGIN_ACTIONS,
      ...ALIGN_ACTIONS,
      'AdminUserGlobalSignOut',
      'AdminSetUserPassword',
      'AdminSetUserMFAPreference',
    ]),
  ],
}
