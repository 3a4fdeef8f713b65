import type { Readable } from 'node:stream'
import { GetObjectCommand } from '@aws-sdk/client-s3'
import type { Account } from '#people/public'
import { env } from '#platform/env'
import { isNamed } from '#platform/errors'
import { inBucket, s3 } from '#platform/files'
import { chunks } from '#platform/lists'
import type { AnyItem } from '#platform/whole-table'
import { streamZip, type AddFile } from '#platform/zip'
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

async function fill(addFile: AddFile, now: Date, source: string, progress?: Progress): Promise<Manifest> {
  const entries: Manifest['entries'] = {}

  const add = async ({ name, content, contentType }: Entry): Promise<void> => {
    entries[name] = { sha256: sha256(content), contentType }
    await addFile(name, content, { compress: !contentType })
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
  await addFile(ENTRIES.manifest, json(manifest), { compress: true })
  return manifest
}

/** Streams the whole club to `save`.  */
export async function writeArchive(
  save: (archive: Readable) => Promise<unknown>,
  now: Date,
  progress?: Progress,
  source = env('TABLE_NAME'),
): Promise<Manifest> {
  return (await streamZip((add) => fill(add, now, source, progress), save, now)).result
}
