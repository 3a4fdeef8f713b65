import type { Folder } from './files'

const WRITE_ACTIONS = ['PutItem', 'UpdateItem', 'DeleteItem'] as const

type WriteAction = (typeof WRITE_ACTIONS)[number]

export const writeActions = ({ never = [] }: Rights): WriteAction[] =>
  WRITE_ACTIONS.filter((action) => !never.includes(action))

/**
 * What one Lambda may do. The CDK turns it into a policy, the local stack refuses any call beyond it, and `npm test`
 * fails on a write right that no test uses.
 */
export interface Rights {
  /** To get, query, and check a condition in a transaction. */
  readsTable?: true
  /** The partition keys it may write, as IAM patterns. */
  writes?: string[]
  /** The kinds of write that it never makes. */
  never?: WriteAction[]
  /** `cognito-idp` actions on the pool. */
  cognito?: string[]
  /** Signing a download counts as reading. */
  readsFiles?: Folder[]
  /** Signing an upload counts as writing. */
  writesFiles?: Folder[]
  deletesFiles?: Folder[]
  /** To read and write the bucket of the site's pages. */
  publishesSite?: true
  readsParameters?: true
  sendsMail?: true
  /** To scan the table, read every file, and write archives. */
  backsUp?: true
  /** To scan the table, and put any item. */
  migrates?: true
}

export interface FunctionDefinition extends Rights {
  timeoutSeconds?: number
  /** What the worker needs to run this feature's outbox tasks. */
  forTasks?: Omit<Rights, 'never'>
}

/** What `commit` adds to the writes of a staff route that creates. */
export const COMMIT_WRITES = ['AUDIT', 'REQUEST#*']
