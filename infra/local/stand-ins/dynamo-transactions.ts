import { table } from '../../definitions/table'
import { dynamoError, type Change, type DynamoError, type Engine, type Input } from './dynamo-engine'

export interface Transaction {
  TransactItems: Record<string, Input>[]
  ClientRequestToken?: string
}

// A check is a delete whose draft is thrown away.
const OPERATIONS: Record<string, string> = {
  Put: 'putItem',
  Update: 'updateItem',
  Delete: 'deleteItem',
  ConditionCheck: 'deleteItem',
}

export const stepsOf = ({ TransactItems }: Transaction): [string, Input][] =>
  TransactItems.flatMap(Object.entries<Input>)

export function itemId({ Key, Item }: Input): string {
  const attributes = Key ?? Item
  return JSON.stringify([attributes?.[table.partitionKey], attributes?.[table.sortKey]])
}

export function cancelled(codes: string[]): DynamoError {
  const message = `Transaction cancelled, please refer cancellation reasons for specific reasons [${codes.join(', ')}]`
  return dynamoError('TransactionCanceledException', message, { CancellationReasons: codes.map((Code) => ({ Code })) })
}

function validate(steps: [string, Input][]): void {
  const refuse = (message: string): never => {
    throw dynamoError('ValidationException', message)
  }
  if (steps.length < 1 || steps.length > 100) refuse('A transaction must have between 1 and 100 items')
  if (Buffer.byteLength(JSON.stringify(steps)) > 4 * 1024 * 1024)
    refuse('Transaction request cannot be larger than 4 MB')
  if (new Set(steps.map(([, input]) => itemId(input))).size < steps.length)
    refuse('Transaction request cannot include multiple operations on one item')
}

/** Adds `TransactWriteItems` to dynalite. The caller runs one write at a time. */
export function transactor(engine: Engine): (transaction: Transaction) => Promise<Change[]> {
  const applied = new Set<string>()

  return async (transaction) => {
    const token = transaction.ClientRequestToken
    if (token && applied.has(token)) return []
    const steps = stepsOf(transaction)
    validate(steps)

    const draft = engine.draft()
    const codes: string[] = []
    for (const [kind, input] of steps) {
      try {
        await (kind === 'ConditionCheck' ? engine.draft() : draft).run(OPERATIONS[kind] ?? kind, input)
        codes.push('None')
      } catch (error) {
        if (!(error as Partial<DynamoError>).body?.__type.endsWith('ConditionalCheckFailedException')) throw error
        codes.push('ConditionalCheckFailed')
      }
    }
    if (codes.includes('ConditionalCheckFailed')) throw cancelled(codes)

    const changes = await draft.commit()
    if (token) {
      applied.add(token)
      setTimeout(() => applied.delete(token), 600_000).unref()
    }
    return changes
  }
}
