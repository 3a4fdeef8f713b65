import { newId } from './ids'
import type { Message } from './message'
import type { Key } from './table'
import { insert, type Write } from './writes'

/** Work that follows a write. It may run more than once, so each kind is harmless to repeat. */
export type Task =
  | { kind: 'mail'; to: string; message: Message }
  | { kind: 'notice'; memberIds: string[]; message: Message }
  | { kind: 'tidy-bookings'; eventId: string }

export interface OutboxEntry {
  id: string
  /** Dropped once done, so that a sent mail leaves no personal data. */
  task?: Task
  attempts: number
}

export const outboxKey = (id: string): Key => ({ pk: `OUTBOX#${id}`, sk: 'OUTBOX' })

/** The `gsi2` partition of unfinished entries, sorted by when each is next due. */
export const OUTBOX_DUE = 'OUTBOX#due'

/** Goes in the transaction that causes the task: both happen, or neither. */
export function enqueue(task: Task, id = newId('out')): Write {
  const entry: OutboxEntry = { id, task, attempts: 0 }
  return insert({ ...entry, ...outboxKey(id), entity: 'outbox', gsi2pk: OUTBOX_DUE, gsi2sk: new Date().toISOString() })
}

/** One item, however many members: the worker fans it out to one mail per address. */
export function notify(memberIds: string[], message: Message): Write[] {
  return memberIds.length > 0 ? [enqueue({ kind: 'notice', memberIds: [...new Set(memberIds)], message })] : []
}
