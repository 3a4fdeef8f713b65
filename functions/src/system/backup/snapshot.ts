import { isDeepStrictEqual } from 'node:util'
import { paginateListObjectsV2 } from '@aws-sdk/client-s3'
import { env } from '#platform/env'
import { s3 } from '#platform/files'
import { scanTable, type AnyItem } from '#platform/whole-table'

export type Progress = (step: string, done?: number, total?: number) => void

const MAX_READINGS = 5

/** A scan is no snapshot: it can see half of a transaction. Two in a row that agree saw none. */
export async function readTable(progress?: Progress): Promise<{ items: AnyItem[]; isSnapshot: boolean }> {
  const read = (): Promise<AnyItem[]> => scanTable((count) => progress?.('Reading the table', count))
  let items = await read()
  for (let readings = 1; readings < MAX_READINGS; readings++) {
    const again = await read()
    if (isDeepStrictEqual(again, items)) return { items, isSnapshot: true }
    items = again
  }
  return { items, isSnapshot: false }
}

export async function listFiles(): Promise<string[]> {
  const keys: string[] = []
  for await (const { Contents = [] } of paginateListObjectsV2({ client: s3() }, { Bucket: env('FILES_BUCKET') }))
    keys.push(...Contents.flatMap(({ Key }) => Key ?? []))
  // The console's 'Create folder' leaves an empty object, whose name a ZIP refuses.
  return keys.filter((key) => !key.endsWith('/'))
}
