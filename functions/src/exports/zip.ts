import { Readable } from 'node:stream'
import { Upload } from '@aws-sdk/lib-storage'
import { Zip, ZipPassThrough } from 'fflate'
import { inBucket, s3 } from '#core/files'
import { chunks } from '#core/lists'
import { readReceipt, type Receipt } from './receipts'

export const ZIP_TYPE = 'application/zip'
const READ_AT_ONCE = 10

type Progress = (done: number) => Promise<unknown>

// Stored, not compressed: PDFs and photos already are.
async function* zipped(receipts: Receipt[], progress?: Progress): AsyncGenerator<Uint8Array> {
  const ready: Uint8Array[] = []
  const zip = new Zip((error, chunk) => {
    if (error) throw error
    ready.push(chunk)
  })
  for (const [index, batch] of chunks(receipts, READ_AT_ONCE).entries()) {
    if (index > 0) await progress?.(index * READ_AT_ONCE)
    for (const [name, content] of await Promise.all(batch.map(readReceipt))) {
      const file = new ZipPassThrough(name)
      zip.add(file)
      file.push(content, true)
    }
    yield* ready.splice(0)
  }
  zip.end()
  yield* ready
}

/** Streams to S3, so that only a few receipts are in memory at a time. Gives the ZIP's size. */
export async function writeZip(key: `exports/${string}`, receipts: Receipt[], progress?: Progress): Promise<number> {
  let size = 0
  async function* counted(): AsyncGenerator<Uint8Array> {
    for await (const chunk of zipped(receipts, progress)) {
      size += chunk.length
      yield chunk
    }
  }
  const Body = Readable.from(counted(), { objectMode: false })
  await new Upload({ client: s3(), params: { ...inBucket(key), Body, ContentType: ZIP_TYPE } }).done()
  return size
}
