import { writeActions, type Rights } from '#core/definition'
import { s3 } from '#core/files'
import { ssm } from '#core/parameters'
import { dynamo, type Key } from '#core/table'
import { cognito } from '../../functions/src/accounts/logins'
import { ses } from '../../functions/src/worker/mailer'
import { functions } from '../definitions/functions'
import { SITE_PAGES } from '../definitions/site'
import { like } from '../permissions/iam'
import { LOCAL } from './environment'
import { beforeEachCall } from './intercept'

interface CallInput {
  Key?: Key
  Item?: Key
  TransactItems?: Record<string, CallInput>[]
}

/** Says what a call needs that the rights lack, if anything. */
type Check = (rights: Rights, operation: string, input: CallInput) => string | undefined

const onItem: Check = (rights, operation, { Key, Item }) => {
  const { readsTable, writes = [], backsUp, migrates } = rights
  if ((operation === 'Scan' && (backsUp || migrates)) || (operation === 'PutItem' && migrates)) return undefined
  if (['GetItem', 'BatchGetItem', 'Query', 'ConditionCheckItem'].includes(operation))
    return readsTable ? undefined : 'read the table'
  if (!writeActions(rights).some((action) => action === operation)) return `call ${operation}`
  const key = (Key ?? Item)?.pk ?? ''
  return writes.some((pattern) => like(key, pattern)) ? undefined : `write ${key}`
}

const onTable: Check = (rights, operation, input) =>
  input.TransactItems
    ? input.TransactItems.flatMap(Object.entries<CallInput>)
        .map(([kind, item]) => onItem(rights, `${kind}Item`, item))
        .find(Boolean)
    : onItem(rights, operation, input)

// These take an app client's id or a token, and no IAM right.
const UNSIGNED = ['SignUp', 'ConfirmSignUp', 'ChangePassword', 'ResendConfirmationCode', 'ForgotPassword']

const onPool: Check = (rights, operation) =>
  rights.cognito && [...UNSIGNED, ...rights.cognito].includes(operation) ? undefined : `call ${operation}`

const onMail: Check = ({ sendsMail }) => (sendsMail ? undefined : 'send mail')

const onParameters: Check = ({ readsParameters }) => (readsParameters ? undefined : 'read parameters')

const onBuckets: Check = ({ readsFiles, writesFiles, deletesFiles, publishesSite, backsUp }, operation, input) => {
  if (backsUp) return undefined
  const { Bucket, Key = '', CopySource } = input as { Bucket?: string; Key?: string; CopySource?: string }
  const within = (key: string, folders: string[] = []): boolean =>
    folders.some((folder) => key.startsWith(`${folder}/`))
  const changes = operation.startsWith('Delete') ? deletesFiles : writesFiles
  const allowed =
    Bucket === LOCAL.webBucket
      ? publishesSite && SITE_PAGES.some((pattern) => like(Key, pattern))
      : within(Key, /^(Get|Head)/.test(operation) ? readsFiles : changes) &&
        (!CopySource || within(CopySource.slice(`${Bucket}/`.length), readsFiles))
  return allowed ? undefined : `call ${operation} on ${Key}`
}

function guard(client: { middlewareStack: unknown }, check: Check): void {
  beforeEachCall(client, 'rights', (name, operation, input) => {
    const lacking = check(functions[name], operation, input)
    if (!lacking) return
    const message = `The ${name} function may not ${lacking}: see its definition.ts`
    throw Object.assign(new Error(message), { name: 'AccessDeniedException' })
  })
}

/** Plays IAM: a call that AWS would deny to a function fails here too. */
export function enforceRights(): void {
  guard(dynamo(), onTable)
  guard(cognito(), onPool)
  guard(ses(), onMail)
  guard(s3(), onBuckets)
  guard(ssm(), onParameters)
}
