import { createRequire } from 'node:module'
import { promisify } from 'node:util'
import type { AttributeValue } from 'aws-lambda'

// dynalite's validators and actions, without its server. These are its internals, so its version is pinned.
const require = createRequire(import.meta.url)
const db = require('dynalite/db')
const validations = require('dynalite/validations')

export type Attributes = Record<string, AttributeValue>

export interface Input {
  TableName: string
  Key?: Attributes
  Item?: Attributes
  ConditionExpression?: string
  [member: string]: unknown
}

export interface Change {
  eventName: 'INSERT' | 'MODIFY' | 'REMOVE'
  NewImage?: Attributes
}

export interface DynamoError extends Error {
  statusCode: number
  body: { __type: string; message: string }
}

export function dynamoError(type: string, message: string, extra?: object, statusCode = 400): DynamoError {
  return Object.assign(new Error(message), {
    statusCode,
    body: { __type: `com.amazonaws.dynamodb.v20120810#${type}`, message, ...extra },
  })
}

type Done = (error?: unknown, value?: Attributes) => void

interface Keyspace {
  get: (key: string, done: Done) => void
  put: (key: string, value: Attributes, done: Done) => void
  del: (key: string, done: Done) => void
}

interface Store {
  db: { open: () => Promise<void>; close: () => Promise<void>; batch: (operations: object[]) => Promise<void> }
  getTable: (name: string, done: Done, ...more: unknown[]) => void
  getItemDb: (table: string) => Keyspace
  getIndexDb: (kind: string, table: string, index: string) => Keyspace
}

/** Writes held in memory, then stored as one LevelDB batch: items and indexes stay whole even under `kill -9`. */
export interface Draft {
  run: (operation: string, input: Input) => Promise<unknown>
  commit: () => Promise<Change[]>
}

export interface Engine {
  run: Draft['run']
  draft: () => Draft
  /** Brings the indexes up to date with the writes that have waited long enough. One at a time, like a commit. */
  catchUp: () => Promise<void>
  close: () => Promise<void>
}

const MAX_ITEM_BYTES = 400 * 1024
const KEY_ATTRIBUTE = /^(gsi\d)?([ps]k)$/

/** What DynamoDB refuses and dynalite lets through: empty index keys, and sizes counted in bytes. */
function checkItem(item: Attributes): DynamoError | undefined {
  for (const [name, { S }] of Object.entries(item)) {
    const part = KEY_ATTRIBUTE.exec(name)?.[2]
    if (part && S !== undefined && (S === '' || Buffer.byteLength(S) > (part === 'pk' ? 2048 : 1024)))
      return dynamoError('ValidationException', `The value of key attribute ${name} is empty or too long`)
  }
  const json = JSON.stringify(item)
  if (db.itemSize(item) + Buffer.byteLength(json) - json.length > MAX_ITEM_BYTES)
    return dynamoError('ValidationException', 'Item size has exceeded the maximum allowed size')
}

function loadOperation(operation: string): (store: Store, input: Input) => Promise<unknown> {
  const { types, custom } = require(`dynalite/validations/${operation}`)
  const act = promisify(require(`dynalite/actions/${operation}`))
  return (store, input) => {
    const data = validations.checkTypes(input, types)
    validations.checkValidations(data, types, custom, store)
    return act(store, data)
  }
}

const loaded: Record<string, ReturnType<typeof loadOperation>> = {}

function runOn(store: Store, operation: string, input: Input): Promise<unknown> {
  if (Object.entries(input).some(([name, value]) => name.endsWith('Expression') && String(value).length > 4096))
    throw dynamoError('ValidationException', 'Expression size has exceeded the maximum allowed size')
  return (loaded[operation] ??= loadOperation(operation))(store, input)
}

/** dynalite reads and parses a table's description again for each item. */
function rememberTables(store: Store): Map<string, unknown> {
  const [tables, { getTable }] = [new Map<string, Attributes | undefined>(), store]
  store.getTable = (name, done, ...more) => {
    // Calls on the table itself pass one more argument, and need its true state.
    if (more.length > 0) return getTable(name, done, ...more)
    if (tables.has(name)) return queueMicrotask(() => done(null, tables.get(name)))
    getTable(name, (error, table) => {
      if (!error) tables.set(name, table)
      done(error, table)
    })
  }
  return tables
}

interface Operation {
  type: 'put' | 'del'
  key: string
  value?: Attributes
}

function draftOn(store: Store, save: (batch: Operation[]) => Promise<void>): Draft {
  const batch: Operation[] = []
  const changes: Change[] = []

  function staged(real: Keyspace, prefix: string, holdsItems: boolean): Keyspace {
    const existing = new Set<string>()
    return {
      ...real,
      get: (key, done) =>
        real.get(key, (error, value) => {
          if (value) existing.add(key)
          done(error, value)
        }),
      put: (key, value, done) => {
        const refusal = holdsItems && checkItem(value)
        if (refusal) return done(refusal)
        batch.push({ type: 'put', key: prefix + key, value })
        if (holdsItems) changes.push({ eventName: existing.has(key) ? 'MODIFY' : 'INSERT', NewImage: value })
        done()
      },
      del: (key, done) => {
        batch.push({ type: 'del', key: prefix + key })
        if (holdsItems && existing.has(key)) changes.push({ eventName: 'REMOVE' })
        done()
      },
    }
  }

  const view: Store = {
    ...store,
    getItemDb: (table) => staged(store.getItemDb(table), `item-${table}~`, true),
    getIndexDb: (kind, table, index) =>
      staged(store.getIndexDb(kind, table, index), `index-${kind.toLowerCase()}~${table}~${index}~`, false),
  }
  return {
    run: async (operation, input) => runOn(view, operation, input),
    commit: async () => {
      if (batch.length > 0) await save(batch)
      return changes
    },
  }
}

/** In memory without a folder. LevelDB locks its folder, and the lock dies with the process. */
export async function openEngine(folder: string | undefined, indexLagMs: () => number): Promise<Engine> {
  const store: Store = db.create({ path: folder, createTableMs: 0, deleteTableMs: 0, updateTableMs: 0 })
  await store.db.open()
  const tables = rememberTables(store)
  const behind: { at: number; batch: Operation[] }[] = []

  async function catchUp(): Promise<void> {
    const ripe = behind.filter(({ at }) => at + indexLagMs() <= Date.now()).length
    if (ripe > 0) await store.db.batch(behind.splice(0, ripe).flatMap(({ batch }) => batch))
  }

  async function save(batch: Operation[]): Promise<void> {
    await catchUp()
    if (!indexLagMs()) return store.db.batch(batch)
    const isOnIndex = ({ key }: Operation): boolean => key.startsWith('index-')
    behind.push({ at: Date.now(), batch: batch.filter(isOnIndex) })
    await store.db.batch(batch.filter((operation) => !isOnIndex(operation)))
  }

  return {
    run: async (operation, input) => {
      if (operation === 'deleteTable') tables.clear()
      return runOn(store, operation, input)
    },
    draft: () => draftOn(store, save),
    catchUp,
    close: () => store.db.close(),
  }
}
