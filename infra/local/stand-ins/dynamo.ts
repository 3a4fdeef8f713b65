import { setTimeout as sleep } from 'node:timers/promises'
import type { CreateTableInput, KeySchemaElement } from '@aws-sdk/client-dynamodb'
import { table } from '../../definitions/table'
import { LOCAL } from '../environment'
import { listen, readAll, sendJson, type Service } from '../http'
import { dynamoError, openEngine, type Change, type DynamoError, type Engine, type Input } from './dynamo-engine'
import { cancelled, itemId, stepsOf, transactor, type Transaction } from './dynamo-transactions'

export interface DynamoFaults {
  /** Holds each transaction this long, and refuses writes that overlap it on an item, as DynamoDB does. */
  holdMs?: number
  /** Sees each request first, and may change it, delay it or throw a `dynamoError`. */
  before?: (operation: string, input: Input & Partial<Transaction>) => unknown
  /** Sees each request that has succeeded, and says whether to hang up instead of answering. */
  losesReply?: (operation: string, input: Input & Partial<Transaction>) => boolean
  /** How long a write takes to reach the indexes. With `Infinity`, they stand still until the fault is cleared. */
  indexLagMs?: number
}

export interface Dynamo extends Service {
  faults: DynamoFaults
  /** Running totals, for tests and benchmarks. */
  counts: { calls: number; conflicts: number }
}

const READS = ['GetItem', 'BatchGetItem', 'Query', 'Scan']
const ON_TABLES = ['CreateTable', 'DescribeTable', 'ListTables', 'DeleteTable']
const WRITES = ['PutItem', 'UpdateItem', 'DeleteItem', 'BatchWriteItem']
const lowerFirst = (name: string): string => name.charAt(0).toLowerCase() + name.slice(1)

/** The `CreateTable` request for a table like the club's. */
export function tableLikeTheClubs(TableName: string): CreateTableInput & Input {
  const keySchema = ({ partitionKey, sortKey }: { partitionKey: string; sortKey: string }): KeySchemaElement[] => [
    { AttributeName: partitionKey, KeyType: 'HASH' },
    { AttributeName: sortKey, KeyType: 'RANGE' },
  ]
  return {
    TableName,
    BillingMode: 'PAY_PER_REQUEST',
    KeySchema: keySchema(table),
    AttributeDefinitions: [table, ...table.indexes]
      .flatMap(({ partitionKey, sortKey }) => [partitionKey, sortKey])
      .map((AttributeName) => ({ AttributeName, AttributeType: 'S' })),
    GlobalSecondaryIndexes: table.indexes.map((index) => ({
      IndexName: index.name,
      KeySchema: keySchema(index),
      Projection: { ProjectionType: 'ALL' },
    })),
  }
}

async function ensureTable(engine: Engine): Promise<void> {
  const status = async (): Promise<string | undefined> => {
    const described = await engine.run('describeTable', { TableName: LOCAL.table }).catch(() => undefined)
    return (described as { Table: { TableStatus: string } } | undefined)?.Table.TableStatus
  }
  if (await status()) return
  await engine.run('createTable', tableLikeTheClubs(LOCAL.table))
  while ((await status()) !== 'ACTIVE') await sleep(5)
}

/** DynamoDB, with the club's table. `onChange` is its stream. */
export async function startDynamo(folder: string | undefined, onChange: (change: Change) => void): Promise<Dynamo> {
  const faults: DynamoFaults = {}
  const engine = await openEngine(folder, () => faults.indexLagMs ?? 0)
  await ensureTable(engine)
  const transact = transactor(engine)
  const counts = { calls: 0, conflicts: 0 }
  const held = new Set<string>()

  let last: Promise<unknown> = Promise.resolve()
  function inTurn<Result>(write: () => Promise<Result>): Promise<Result> {
    const result = last.then(write)
    last = result.catch(() => undefined)
    return result
  }

  async function runTransaction(transaction: Transaction): Promise<object> {
    const ids = faults.holdMs ? stepsOf(transaction).map(([, input]) => itemId(input)) : []
    if (ids.some((id) => held.has(id))) {
      counts.conflicts++
      throw cancelled(ids.map((id) => (held.has(id) ? 'TransactionConflict' : 'None')))
    }
    for (const id of ids) held.add(id)
    try {
      if (faults.holdMs) await sleep(faults.holdMs)
      for (const change of await inTurn(() => transact(transaction))) onChange(change)
      return {}
    } finally {
      for (const id of ids) held.delete(id)
    }
  }

  function runWrite(operation: string, input: Input): Promise<unknown> {
    if (held.has(itemId(input))) {
      counts.conflicts++
      throw dynamoError('TransactionConflictException', 'Transaction is ongoing for the item')
    }
    return inTurn(async () => {
      const draft = engine.draft()
      const output = await draft.run(lowerFirst(operation), input)
      for (const change of await draft.commit()) onChange(change)
      return output
    })
  }

  async function handle(operation: string, input: Input & Transaction): Promise<unknown> {
    counts.calls++
    await faults.before?.(operation, input)
    if (operation === 'TransactWriteItems') return runTransaction(input)
    if (WRITES.includes(operation)) return runWrite(operation, input)
    if (input.IndexName) await inTurn(engine.catchUp)
    if (READS.includes(operation) || ON_TABLES.includes(operation)) return engine.run(lowerFirst(operation), input)
    throw dynamoError('UnknownOperationException', operation)
  }

  /** Nothing, when the server hangs up. */
  async function answer(target: string, body: string): Promise<{ statusCode: number; body: unknown } | undefined> {
    const operation = target.split('.')[1] ?? ''
    try {
      const input = JSON.parse(body) as Input & Transaction
      const output = await handle(operation, input)
      return faults.losesReply?.(operation, input) ? undefined : { statusCode: 200, body: output ?? {} }
    } catch (error) {
      if (!(error as Partial<DynamoError>).statusCode) throw error
      return error as DynamoError
    }
  }

  const server = await listen(async (request, response) => {
    const reply = await answer(String(request.headers['x-amz-target']), String(await readAll(request)))
    if (reply) sendJson(response, reply.statusCode, reply.body, 'application/x-amz-json-1.0')
    else response.destroy()
  })

  const close = async (): Promise<void> => {
    await server.close()
    await inTurn(engine.close)
  }
  return { url: server.url, faults, counts, close }
}
