import { enqueue } from '#core/outbox'
import { expiresIn, queryAll, type Key } from '#core/table'
import { EXISTS, put, update, type Write } from '#core/writes'

const KEPT_DAYS = 30

declare module '#core/outbox' {
  interface Tasks {
    'merge-holdings': { fromId: string; intoId: string }
  }
}

/** How far a merge has gone. */
export interface Merge {
  /** The duplicate's. */
  id: string
  intoId: string
  startedAt: string
  percent: number
}

const mergeKey = (id: string): Key => ({ pk: `MERGE#${id}`, sk: 'MERGE' })

export function openMerge(id: string, intoId: string, now: Date): Write[] {
  const merge: Merge = { id, intoId, startedAt: now.toISOString(), percent: 0 }
  return [
    put({ ...merge, ...mergeKey(id), entity: 'merge', gsi1pk: 'MERGES', gsi1sk: merge.startedAt }),
    enqueue({ kind: 'merge-holdings', fromId: id, intoId }),
  ]
}

/** Only a finished merge expires. */
export const noteProgress = (id: string, percent: number, now: Date): Write =>
  update(mergeKey(id), `SET #percent = :percent${percent === 100 ? ', #ttl = :ttl' : ''}`, {
    when: EXISTS,
    values: { percent, ttl: expiresIn(KEPT_DAYS, now) },
  })

export const listMerges = (): Promise<Merge[]> => queryAll({ index: 'gsi1', pk: 'MERGES', descending: true })
