import { gunzipSync, gzipSync } from 'node:zlib'
import { encodeTime } from 'ulid'
import type { Member } from '#people/public'
import { deleteFile, readFile, writeFile } from '#platform/files'
import { get, type Key } from '#platform/table'
import { insert, put, type Write } from '#platform/writes'
import type { MemberImport } from '#shared/season/imports/imports'
import type { NewLicence, StoredLicence } from '../licences/model'

/** What one row writes, and what that was decided on. */
export interface Step {
  line: number
  memberId: string
  member?: { before?: Member; after: Member }
  licence?: { before?: StoredLicence; after: NewLicence }
  /** The member's logins that the row names, and that the club had not accepted. */
  acceptedIds?: string[]
}

/** The club's last import. It names nobody. */
export interface Job extends Omit<MemberImport, 'status'> {
  invite: boolean
  advancedAt: string
  finishedAt?: string
  version: number
}

const KEY: Key = { pk: 'IMPORT', sk: 'IMPORT' }
/** Longer than a write is retried. */
const STALLED_AFTER_MS = 30_000

export const getJob = (): Promise<Job | undefined> => get<Job>(KEY)

/** Goes first in every transaction of an import, so that each step is taken once, whoever else is running it. */
export function saveJob(before: Job | undefined, after: Job, otherwise?: () => Error): Write {
  const item = { ...after, ...KEY, entity: 'import' }
  if (!before) return insert(item, otherwise)
  const { id, version } = before
  return put(item, { when: 'id = :id AND #version = :version', values: { id, version }, otherwise })
}

export function withStatus(job: Job, now: Date): MemberImport {
  const isStalled = now.getTime() - Date.parse(job.advancedAt) > STALLED_AFTER_MS
  return { ...job, status: job.finishedAt ? 'done' : isStalled ? 'stalled' : 'running' }
}

/** A ULID that ends in the member's rank, so that an import's members can be read before the index lists them. */
export const importedId = (jobId: string, rank: number): string => `mem_${jobId.slice(4, -4)}${encodeTime(rank, 4)}`

const stepsKey = (jobId: string): `imports/${string}` => `imports/${jobId}`

export const saveSteps = (jobId: string, steps: Step[]): Promise<void> =>
  writeFile(stepsKey(jobId), gzipSync(JSON.stringify(steps)), 'application/gzip')

export const readSteps = async (jobId: string): Promise<Step[]> =>
  JSON.parse(gunzipSync(await readFile(stepsKey(jobId))).toString()) as Step[]

export const deleteSteps = (jobId: string): Promise<void> => deleteFile(stepsKey(jobId))
