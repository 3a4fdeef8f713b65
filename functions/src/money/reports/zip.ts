import { Upload } from '@aws-sdk/lib-storage'
import { inBucket, s3 } from '#platform/files'
import { chunks } from '#platform/lists'
import { streamZip } from '#platform/zip'
import { readReceipt, type Receipt } from './receipts'

export const ZIP_TYPE = 'application/zip'
const READ_AT_ONCE = 10

type Progress = (done: number) => Promise<unknown>

/** Gives the ZIP's size. */
export async function writeZip(key: `exports/${string}`, receipts: Receipt[], progress?: Progress): Promise<number> {
  const { size } = await streamZip(
    async (add) => {
      for (const [index, batch] of chunks(receipts, READ_AT_ONCE).entries()) {
        if (index > 0) await progress?.(index * READ_AT_ONCE)
        for (const [name, content] of await Promise.all(batch.map(readReceipt))) await add(name, content)
      }
    },
    (Body) => new Upload({ client: s3(), params: { ...inBucket(key), Body, ContentType: ZIP_TYPE } }).done(),
  )
  return size
}
