import type { Folder } from './files'

/** What one Lambda may do. The CDK turns it into a policy; the local stack refuses any call beyond it. */
export interface Rights {
  readsTable?: true
  /** The partition keys it may write or check, as IAM patterns. */
  writes?: string[]
  /** `cognito-idp` actions on the pool. */
  cognito?: string[]
  /** Signing a download counts as reading. */
  readsFiles?: Folder[]
  /** To put, and to delete. */
  writesFiles?: Folder[]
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
  forTasks?: Rights
}

/** What `commit` adds to the writes of a staff route that creates. */
export const COMMIT_WRITES = ['AUDIT', 'REQUEST#*']
