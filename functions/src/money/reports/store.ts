import { expiresIn, get, type Key } from '#platform/table'
import { insert, update, type Write } from '#platform/writes'

/** A day less than its files are kept. */
const KEPT_DAYS = 6

interface ExportRecord {
  id: string
  periodId: string
  /** In order. That of rank `n` of a ZIP is at `volumeKey(id, n)`. */
  filenames: string[]
}

interface ArchiveRecord extends ExportRecord {
  done: number
  total: number
}

const exportKey = (id: string): Key => ({ pk: `EXPORT#${id}`, sk: 'EXPORT' })

export const insertExport = (record: ExportRecord | ArchiveRecord, now: Date): Write =>
  insert({ ...record, ...exportKey(record.id), entity: 'export', ttl: expiresIn(KEPT_DAYS, now) })

export async function findArchive(id: string): Promise<ArchiveRecord | undefined> {
  const record = await get<ExportRecord | ArchiveRecord>(exportKey(id))
  return record && 'total' in record ? record : undefined
}

/** Never backwards, should a step run twice. */
export const advance = (id: string, done: number): Write =>
  update(exportKey(id), 'SET done = :done', { when: 'done < :done', values: { done } })
