import { once } from 'node:events'
import { Readable, type PassThrough } from 'node:stream'
import { GetObjectCommand } from '@aws-sdk/client-s3'
import { ZipFile } from 'yazl'
import { env } from '#core/env'
import { isNamed } from '#core/errors'
import { inBucket, s3 } from '#core/files'
import { chunks } from '#core/lists'
import type { Account } from '#core/people'
import type { AnyItem } from '#core/whole-table'
import { ARCHIVE_VERSION, ENTRIES, sha256, toLine, type Manifest } from './format'
import { listFiles, readTable, type Progress } from './snapshot'

const FILES_AT_ONCE = 8

interface Entry {
  name: string
  content: Buffer
  contentType?: string
}

const json = (value: unknown): Buffer => Buffer.from(`${JSON.stringify(value, null, 2)}\n`)

/** Nothing if it was deleted since it was listed. */
async function readEntry(key: string): Promise<Entry[]> {
  try {
    const { Body, ContentType } = await s3().send(new GetObjectCommand(inBucket(key)))
    const content = Buffer.from((await Body?.transformToByteArray()) ?? [])
    return [{ name: ENTRIES.files + key, content, contentType: ContentType }]
  } catch (error) {
    if (!isNamed(error, 'NoSuchKey')) throw error
    return []
  }
}

const accountsIn = (items: AnyItem[]): Pick<Account, 'id' | 'email' | 'roles' | 'status'>[] =>
  (items.filter(({ entity }) => entity === 'account') as (AnyItem & Account)[]).map(({ id, email, roles, status }) => ({
    id,
    email,
    roles,
    status,
  }))

async function fill(zip: ZipFile, now: Date, source: string, progress?: Progress): Promise<Manifest> {
  const entries: Manifest['entries'] = {}
  // Waits for the ZIP to take each entry, so that only a few files are in memory at a time.
  const add = async ({ name, content, contentType }: Entry): Promise<void> => {
    entries[name] = { sha256: sha256(content), contentType }
    const stream = Readable.from([content], { objectMode: false })
    // PDFs and photos are already compressed.
    zip.addReadStream(stream, name, { mtime: now, compress: !contentType })
    await once(stream, 'end')
  }

  // The table first: a file is stored before the item that names it.
  const { items, isSnapshot } = await readTable(progress)
  const accounts = accountsIn(items)
  await add({ name: ENTRIES.items, content: Buffer.from(items.map((item) => `${toLine(item)}\n`).join('')) })
  await add({ name: ENTRIES.accounts, content: json(accounts) })

  const keys = await listFiles()
  let files = 0
  for (const batch of chunks(keys, FILES_AT_ONCE))
    for (const entry of (await Promise.all(batch.map(readEntry))).flat()) {
      await add(entry)
      files++
      progress?.('Copying files', files, keys.length)
    }

  const manifest: Manifest = {
    archive: 'volant-backup',
    archiveVersion: ARCHIVE_VERSION,
    formatVersion: Number(items.find(({ entity }) => entity === 'format')?.version),
    createdAt: now.toISOString(),
    isSnapshot,
    source,
    counts: { items: items.length, files, accounts: accounts.length },
    entries,
  }
  zip.addBuffer(json(manifest), ENTRIES.manifest, { mtime: now })
  zip.end()
  return manifest
}

/** Streams the whole club to `save`. A failure ends that stream in error, so no half archive passes for one. */
export async function writeArchive(
  save: (archive: Readable) => Promise<unknown>,
  now: Date,
  progress?: Progress,
  source = env('TABLE_NAME'),
): Promise<Manifest> {
  const zip = new ZipFile()
  const output = zip.outputStream as PassThrough
  const filled = fill(zip, now, source, progress)
  filled.catch((error: Error) => output.destroy(error))
  await save(output)
  return filled
}
