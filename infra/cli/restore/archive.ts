import { open, type FileHandle } from 'node:fs/promises'
import { FORMAT_VERSION, NewerFormat } from '#platform/format-version'
import type { AnyItem } from '#platform/whole-table'
import { zip } from '#platform/zip'
import { ARCHIVE_VERSION, ENTRIES, fromLine, manifestSchema, sha256, type Manifest } from '#server/system/backup/format'
import { CommandError, type Invocation } from '../command'

export interface Archive {
  manifest: Manifest
  items: AnyItem[]
  files: { key: string; contentType?: string; read: () => Promise<Buffer> }[]
  close: () => Promise<void>
}

type Read = (name: string) => Promise<Buffer>

/** Reads parts of the file, since a backup may not fit in memory. */
class FileReader extends zip.Reader<FileHandle> {
  constructor(
    private readonly file: FileHandle,
    override size: number,
  ) {
    super(file)
  }

  override async readUint8Array(position: number, length: number): Promise<Uint8Array> {
    const { buffer, bytesRead } = await this.file.read(new Uint8Array(length), 0, length, position)
    return buffer.slice(0, bytesRead)
  }
}

async function readerOf(handle: FileHandle): Promise<Read> {
  const listed = await new zip.ZipReader(new FileReader(handle, (await handle.stat()).size)).getEntries()
  const entries = new Map(listed.map((entry) => [entry.filename, entry]))
  return async (name) => {
    const entry = entries.get(name)
    if (!entry || entry.directory) throw new Error(`${name} is missing`)
    return Buffer.from(await entry.arrayBuffer())
  }
}

async function readManifest(read: Read): Promise<Manifest> {
  const stated = JSON.parse(String(await read(ENTRIES.manifest))) as Partial<Manifest>
  // Before the schema, which a later archive need not follow.
  if (Number(stated.archiveVersion) > ARCHIVE_VERSION)
    throw new CommandError(`This archive is of version ${stated.archiveVersion}, from a later release: upgrade Volant.`)
  const manifest = manifestSchema.safeParse(stated).data
  if (!manifest?.entries[ENTRIES.items]) throw new Error(`${ENTRIES.manifest} is not Volant's`)
  return manifest
}

function readItems(text: string, { counts }: Manifest): AnyItem[] {
  const items = text.split('\n').filter(Boolean).map(fromLine)
  const keyed = items.filter(({ pk, sk }) => [pk, sk].every((part) => typeof part === 'string' && part !== ''))
  const distinct = new Set(keyed.map(({ pk, sk }) => JSON.stringify([pk, sk]))).size
  if (distinct !== counts.items || items.length !== counts.items)
    throw new Error(`${ENTRIES.items} does not hold ${counts.items} distinct items`)
  const version = items.find(({ entity }) => entity === 'format')?.version
  if (typeof version !== 'number') throw new Error('it has no format version')
  if (version > FORMAT_VERSION) throw new CommandError(new NewerFormat(version).message)
  return items
}

async function check(handle: FileHandle, progress: Invocation['progress']): Promise<Archive> {
  const read = await readerOf(handle)
  const manifest = await readManifest(read)
  const listed = Object.entries(manifest.entries)
  for (const [index, [name, entry]] of listed.entries()) {
    if (sha256(await read(name)) !== entry.sha256) throw new Error(`${name} does not match its checksum`)
    progress('Checking the archive', index + 1, listed.length)
  }
  const files = listed
    .filter(([name]) => name.startsWith(ENTRIES.files))
    .map(([name, { contentType }]) => ({ key: name.slice(ENTRIES.files.length), contentType, read: () => read(name) }))
  if (files.length !== manifest.counts.files) throw new Error(`it does not list ${manifest.counts.files} files`)
  return { manifest, files, items: readItems(String(await read(ENTRIES.items)), manifest), close: () => handle.close() }
}

/** Reads and checks every byte before it answers. */
export async function openArchive(file: string, progress: Invocation['progress']): Promise<Archive> {
  let handle: FileHandle | undefined
  try {
    handle = await open(file)
    return await check(handle, progress)
  } catch (error) {
    await handle?.close()
    if (error instanceof CommandError) throw error
    const { syscall, code, message } = error as NodeJS.ErrnoException
    if (syscall) throw new CommandError(`${file} cannot be read (${code}).`)
    throw new CommandError(`${file} is damaged, or is not a Volant backup: ${message}\nNothing was restored.`)
  }
}
