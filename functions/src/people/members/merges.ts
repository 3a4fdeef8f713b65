import { enqueue } from '#platform/outbox'
import { expiresIn, queryAll, type Key } from '#platform/table'
import { EXISTS, put, update, type Write } from '#platform/writes'

const KEPT_DAYS = 30

declare module '#platform/outbox' {
  interface Tasks {
    'merge-holdings': { fromId: string; intoId: string }
    'look-again': { memberIds: string[] }
  }
}

/** How far a merge has gone. */
export interface Merge {
  /** The duplicate member's id. */
  id: string
  intoId: string
  startedAt: string
  percent: number
}

const mergeKey = (id: string): Key => ({ pk: `MERGE#${id}`, sk: 'MERGE' })

/** Longer than any request lasts, and than an index lags. */
const SECOND_LOOK_MS = 2 * 60_000

/** A merge or an erasure finds a person's items through an index, and so can miss one written in the same second. */
export const secondLook = (memberIds: string[], now: Date): Write =>
  enqueue({ kind: 'look-again', memberIds }, undefined, new Date(now.getTime() + SECOND_LOOK_MS))

export function openMerge(id: string, intoId: string, now: Date): Write[] {
  const merge: Merge = { id, intoId, startedAt: now.toISOString(), percent: 0 }
  return [
    put({ ...merge, ...mergeKey(id), entity: 'merge', gsi1pk: 'MERGES', gsi1sk: merge.startedAt }),
    enqueue({ kind: 'merge-holdings', fromId: id, intoId }),
    secondLook([id], now),
  ]
}

/** Only a finished merge expires. */
export const noteProgress = (id: string, percent: number, now: Date): Write =>
  update(mergeKey(id), `SET #percent = :percent${percent === 100 ? ', #ttl = :ttl' : ''}`, {
    when: EXISTS,
    values: { percent, ttl: expiresIn(KEPT_DAYS, now) },
  })

export const listMerges = (): Promise<Merge[]> => queryAll({ index: 'gsi1', pk: 'MERGES', descending: true })
