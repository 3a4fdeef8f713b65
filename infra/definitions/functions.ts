import type { Feature } from '#shared/contract'

/** What one Lambda may do. The CDK turns it into a policy; the local stack refuses any call beyond it. */
export interface Rights {
  readsTable?: true
  /** The partition keys it may write, as IAM patterns. */
  writes?: string[]
  /** `cognito-idp` actions on the pool. */
  cognito?: string[]
  sendsMail?: true
}

export interface FunctionDefinition extends Rights {
  timeoutSeconds?: number
}

export type FunctionName = Feature | 'triggers' | 'worker' | 'setup'

/** What `commit` adds to a route's own writes. */
const COMMIT = ['AUDIT', 'REQUEST#*']
const ACCOUNT = ['ACCOUNT#*', 'MEMBER#*', 'EMAIL#*', 'LOGIN#*', 'SIGNUP#*']
const GROUPS = ['AdminListGroupsForUser', 'AdminAddUserToGroup', 'AdminRemoveUserFromGroup']
const LOGINS = ['AdminGetUser', 'AdminCreateUser', 'AdminDeleteUser']

export const functions: Record<FunctionName, FunctionDefinition> = {
  accounts: { readsTable: true, writes: [...ACCOUNT, 'QUOTA#*'], cognito: LOGINS },
  club: { readsTable: true },
  events: { readsTable: true, writes: ['EVENT#*', 'OUTBOX#*', ...COMMIT] },
  members: { readsTable: true, writes: ['MEMBER#*', ...COMMIT] },
  openapi: {},

  triggers: {
    readsTable: true,
    writes: [...ACCOUNT, 'QUOTA#*'],
    cognito: [...GROUPS, 'AdminUpdateUserAttributes'],
    // Cognito waits no longer.
    timeoutSeconds: 5,
  },
  worker: { readsTable: true, writes: ['OUTBOX#*', 'EVENT#*'], sendsMail: true, timeoutSeconds: 180 },
  setup: {
    readsTable: true,
    writes: [...ACCOUNT, 'ADMINS', 'CLUB'],
    cognito: [...LOGINS, ...GROUPS],
    timeoutSeconds: 120,
  },
}

export const functionNames = Object.keys(functions) as FunctionName[]

/** Just under API Gateway's 30 s. */
export const timeoutOf = (name: FunctionName): number => functions[name].timeoutSeconds ?? 29
