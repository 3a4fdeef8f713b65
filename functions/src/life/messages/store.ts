import { notFound } from '#platform/errors'
import { chunks } from '#platform/lists'
import { expiresIn, get, queryPage, type Key, type Page } from '#platform/table'
import { insert, put, remove, update, type Condition, type Write } from '#platform/writes'
import type { AnnouncementInput, AnnouncementStatus } from '#shared/life/messages/announcements'

export type Outcome = 'sent' | 'skipped' | 'refused'

export interface Announcement extends AnnouncementInput, Record<Outcome, number> {
  id: string
  audienceName: string
  /** A member. */
  authorId: string
  createdAt: string
  status: Exclude<AnnouncementStatus, 'interrupted'>
  total: number
  /** How many addresses are dealt with, which is also the rank of the next. */
  position: number
  /** The one outbox entry that may go on with it, or null. */
  taskId: string | null
  progressAt: string
}

/** An address is looked up again when its turn comes: none is stored, and an erased member gets nothing. */
export interface Addressee {
  mailboxId: string
  memberIds: string[]
}

export const BATCH_SIZE = 100
const BATCH_DAYS = 30
const PAGE_SIZE = 20

const announcementKey = (id: string): Key => ({ pk: `ANNOUNCEMENT#${id}`, sk: 'ANNOUNCEMENT' })

const batchKey = (id: string, position: number): Key => ({
  pk: announcementKey(id).pk,
  sk: `BATCH#${Math.floor(position / BATCH_SIZE)}`,
})

export async function getAnnouncement(id: string): Promise<Announcement> {
  const announcement = await get<Announcement>(announcementKey(id))
  if (!announcement) throw notFound("Cette annonce n'existe pas.")
  return announcement
}

export const listAnnouncements = (cursor?: string): Promise<Page<Announcement>> =>
  queryPage({ index: 'gsi1', pk: 'ANNOUNCEMENTS', descending: true }, PAGE_SIZE, cursor)

/** What is left of the batch in hand; nothing once it has expired. */
export async function nextAddressees({ id, position }: Announcement): Promise<Addressee[]> {
  const batch = await get<{ addressees: Addressee[] }>(batchKey(id, position))
  return batch?.addressees.slice(position % BATCH_SIZE) ?? []
}

export function insertAnnouncement(announcement: Announcement, all: Addressee[]): Write[] {
  const { id, createdAt } = announcement
  const ttl = expiresIn(BATCH_DAYS, new Date(createdAt))
  return [
    insert({ ...announcement, ...announcementKey(id), entity: 'announcement', gsi1pk: 'ANNOUNCEMENTS', gsi1sk: id }),
    ...chunks(all, BATCH_SIZE).map((addressees, index) =>
      put({ ...batchKey(id, index * BATCH_SIZE), entity: 'announcement-batch', addressees, ttl }),
    ),
  ]
}

export const removeBatch = (id: string, position: number): Write => remove(batchKey(id, position))

/** Counts the address at `position` once. With `taskId`, only while that entry is in charge. */
export function noteOutcome(id: string, position: number, outcome: Outcome, taskId?: string): Write {
  return update(announcementKey(id), `SET progressAt = :now ADD #position :one, #${outcome} :one`, {
    when: `#position = :position${taskId ? ' AND taskId = :taskId' : ''}`,
    values: { position, taskId, one: 1, now: new Date().toISOString() },
  })
}

export const inChargeOf = (taskId: string | null): Condition => ({ when: 'taskId = :held', values: { held: taskId } })

export function setStatus(id: string, status: Announcement['status'], taskId: string | null, only: Condition): Write {
  return update(announcementKey(id), 'SET #status = :status, taskId = :taskId, progressAt = :now', {
    ...only,
    values: { ...only.values, status, taskId, now: new Date().toISOString() },
  })
}
