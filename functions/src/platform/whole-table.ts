// For backups, migrations and the operator's commands. No request may come here.
import { BatchWriteCommand, ScanCommand } from '@aws-sdk/lib-dynamodb'
import { env } from './env'
import { chunks } from './lists'
import { untilProcessed } from './retry'
import { dynamo, type Item, type Key } from './table'

export type AnyItem = Item & Record<string, unknown>

const BATCHES_AT_ONCE = 4

/** Every item, expired ones included, in the order of their keys. */
export async function scanTable(progress?: (count: number) => void): Promise<AnyItem[]> {
  const items: AnyItem[] = []
  let start: Record<string, unknown> | undefined
  do {
    const page = await dynamo().send(
      new ScanCommand({ TableName: env('TABLE_NAME'), ConsistentRead: true, ExclusiveStartKey: start }),
    )
    items.push(...(page.Items as AnyItem[]))
    progress?.(items.length)
    start = page.LastEvaluatedKey
  } while (start)
  return items.sort((a, b) => ((a.pk === b.pk ? a.sk < b.sk : a.pk < b.pk) ? -1 : 1))
}

type Request = { PutRequest: { Item: AnyItem } } | { DeleteRequest: { Key: Key } }

function sendBatch(batch: Request[]): Promise<void> {
  const table = env('TABLE_NAME')
  return untilProcessed(batch, async (left) => {
    const { UnprocessedItems } = await dynamo().send(new BatchWriteCommand({ RequestItems: { [table]: left } }))
    return (UnprocessedItems?.[table] ?? []) as Request[]
  })
}

async function sendAll(requests: Request[], progress?: (count: number) => void): Promise<void> {
  let done = 0
  for (const batches of chunks(chunks(requests, 25), BATCHES_AT_ONCE)) {
    await Promise.all(batches.map(sendBatch))
    done += batches.flat().length
    progress?.(done)
  }
}

/** With no condition: nothing else may be writing these items. */
export const putItems = (items: AnyItem[], progress?: (count: number) => void): Promise<void> =>
  sendAll(
    items.map((Item) => ({ PutRequest: { Item } })),
    progress,
  )

export const deleteItems = (keys: Key[]): Promise<void> =>
  sendAll(keys.map(({ pk, sk }) => ({ DeleteRequest: { Key: { pk, sk } } })))
