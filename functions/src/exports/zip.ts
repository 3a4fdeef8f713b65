import { Readable } from 'node:stream'
import { Upload } from '@aws-sdk/lib-storage'
import { Zip, ZipPassThrough } from 'fflate'
import { inBucket, isMissing, readFile, s3 } from '#core/files'
import { chunks } from '#core/lists'
import { EXTENSIONS } from '#shared/file-rules'
import { fold } from '#shared/format'
import { referenceOf, type Report } from './report'

export const ZIP_TYPE = 'application/zip'
const READ_AT_ONCE = 10

export interface Receipt {
  key: string
  size: number
  /** In the ZIP: `2026-10-19_P3F09A41C7B_achat-de-volants.pdf` */
  name: string
}

export function receiptsOf({ entries }: Report): Receipt[] {
  return entries.flatMap((entry) => {
    const { receipt, date, description } = entry
    if (!receipt) return []
    const words = fold(description).replace(/\W+/g, '-').slice(0, 50)
    const stem = [date, referenceOf(entry).replace(/\W+/g, '-'), words].join('_').replace(/[-_]+$/, '')
    return { key: receipt.key, size: receipt.size, name: `${stem}.${EXTENSIONS[receipt.contentType]}` }
  })
}

// Its entry may have been corrected since the list was made.
async function read({ key, name }: Receipt): Promise<[name: string, content: Uint8Array]> {
  try {
    return [name, await readFile(key)]
  } catch (error) {
    if (!isMissing(error)) throw error
    return [`${name}.manquant.txt`, Buffer.from("Ce justificatif a été retiré ou remplacé pendant l'export.")]
  }
}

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
    for (const [name, content] of await Promise.all(batch.map(read))) {
      const file = new ZipPassThrough(name)
      zip.add(file)
      file.push(content, true)
    }
    yield* ready.splice(0)
  }
  zip.end()
  yield* ready
}

/** Streams to S3, so that only a few receipts are in memory at a time. */
export async function writeZip(key: `exports/${string}`, receipts: Receipt[], progress?: Progress): Promise<void> {
  const Body = Readable.from(zipped(receipts, progress), { objectMode: false })
  await new Upload({ client: s3(), params: { ...inBucket(key), Body, ContentType: ZIP_TYPE } }).done()
}
