// What a feature gives to `volant verify`, in its `checks.ts`. No Lambda loads this.
import { enqueue, outboxId, type Task } from './outbox'
import type { Item, Key } from './table'
import { check, update, type Condition, type Write } from './writes'

/** The whole club at one instant, without what has expired. */
export interface Snapshot {
  now: Date
  all: <Value>(entity: string) => (Value & Item)[]
  at: <Value>(key: Key) => (Value & Item) | undefined
  /** The items of an entity, by the value of one attribute. */
  where: <Value>(entity: string, attribute: keyof Value & string, value: unknown) => (Value & Item)[]
  /** Whether the outbox holds an unfinished task with these fields. */
  awaits: (task: Partial<Task>) => boolean
}

export interface Finding {
  about: Key
  /** Ends a sentence about the item. Ids and figures only: it is printed. */
  problem: string
  /** One transaction, whose conditions fail if what it was worked out from has changed. Never for a fact. */
  repair?: Write[]
  /** The kind of the unfinished task that will see to it. */
  pending?: Task['kind']
}

export type Check = (club: Snapshot) => Iterable<Finding>

export interface Checks {
  /** By entity, what the store would write of an item, to compare their keys. `undefined` if it cannot tell. */
  entities: Record<string, (stored: never, club: Snapshot) => Item | Write | undefined>
  checks?: Record<string, Check>
  /** The files that its items name. */
  files?: (club: Snapshot) => { about: Key; key: string }[]
}

/** For entities that are in no index. */
export const unindexed = (...entities: string[]): Checks['entities'] =>
  Object.fromEntries(entities.map((entity) => [entity, (item: Item) => item]))

export const listed = (gsi1pk: string, gsi1sk: string, item: Item): Item => ({ ...item, gsi1pk, gsi1sk })

export const keyOf = ({ pk, sk }: Key): Key => ({ pk, sk })

/** Holds while the item's short attributes, its version among them, are those that were read. */
export function asRead(item: Item): Condition {
  const isShort = (value: unknown): boolean => typeof value !== 'object' && String(value).length < 100
  const values = Object.fromEntries(Object.entries(item).filter(([, value]) => isShort(value)))
  const tests = Object.keys(values).map((name) => `#${name} = :${name}`)
  return { when: tests.join(' AND '), values }
}

/** Fails a repair if one of its sources has changed, come or gone. */
export const unchanged = (key: Key, item: Item | undefined): Write =>
  check(keyOf(key), item ? asRead(item) : { when: 'attribute_not_exists(pk)' })

/** Sets attributes, or removes those given as `undefined`, and outdates any write that has read the item. */
export function mend(item: Item, changes: Record<string, unknown>): Write {
  const names = Object.keys(changes)
  const counter = ['revision', 'version'].find((name) => name in item)
  const clauses = {
    SET: names.filter((name) => changes[name] !== undefined).map((name) => `#${name} = :new_${name}`),
    REMOVE: names.filter((name) => changes[name] === undefined).map((name) => `#${name}`),
    ADD: counter ? [`#${counter} :one`] : [],
  }
  const expression = Object.entries(clauses).flatMap(([verb, parts]) =>
    parts.length > 0 ? `${verb} ${parts.join(', ')}` : [],
  )
  const { when, values } = asRead(item)
  const news = Object.fromEntries(names.map((name) => [`new_${name}`, changes[name]]))
  return update(keyOf(item), expression.join(' '), { when, values: { ...values, ...news, one: 1 } })
}

/** For what a task sees to: pending while the outbox holds that task, and otherwise mended by queueing it. */
export function leftTo(club: Snapshot, task: Task): Pick<Finding, 'pending' | 'repair'> {
  if (club.awaits(task)) return { pending: task.kind }
  // One id for all the findings that ask for this task, so that it is queued once.
  return { repair: [enqueue(task, outboxId(JSON.stringify(task), club.now.toISOString()))] }
}
