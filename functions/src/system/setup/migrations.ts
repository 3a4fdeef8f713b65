import { isDeepStrictEqual } from 'node:util'
import { FORMAT_KEY, storedFormat } from '#platform/format-version'
import { groupBy } from '#platform/lists'
import { get, type Key } from '#platform/table'
import { scanTable, type AnyItem } from '#platform/whole-table'
import {
  EXISTS,
  insert,
  optimistically,
  put,
  remove,
  transact,
  tryTransact,
  update,
  type Condition,
} from '#platform/writes'
import { toFormat2 } from './format-2'
import { BLANK_SETTINGS } from './format-2-calendar'

/**
 * Gives an item as the next format has it, under the same key, or nothing to delete it. In a list, the items after it are new, and are written with it. `club` is the table as the
 * migration found it. An interrupted migration starts again, so it must leave alone an item that it has already changed.
 */
export type Migration = (item: AnyItem, club: Stored) => AnyItem | AnyItem[] | undefined

export interface Stored {
  at: (key: Key) => AnyItem | undefined
  /** The items of an entity that have this value, or a list that holds it, in an attribute such as `source.id`. */
  where: (entity: string, attribute: string, value: unknown) => AnyItem[]
}

function indexed(items: AnyItem[]): Stored {
  const byKey = new Map(items.map((item) => [`${item.pk} ${item.sk}`, item]))
  const groups: Record<string, Map<unknown, AnyItem[]>> = {}
  return {
    at: ({ pk, sk }) => byKey.get(`${pk} ${sk}`),
    where: (entity, attribute, value) =>
      (groups[`${entity} ${attribute}`] ??= groupBy(items, (item) =>
        item.entity === entity
          ? [attribute.split('.').reduce<unknown>((part, name) => (part as AnyItem | undefined)?.[name], item)].flat()
          : [],
      )).get(value) ?? [],
  }
}

/** The first leads from format 1 to 2, and so on. Adding one goes with raising `FORMAT_VERSION`. */
export const MIGRATIONS: Migration[] = [toFormat2]

/** Fails if the item changed since it was read. Plain values are enough, since items with lists have a version. */
function unchanged(item: AnyItem): Condition {
  const attributes = Object.entries(item).filter(([, value]) => typeof value !== 'object')
  return {
    when: attributes.map((_, index) => `#a${index} = :a${index}`).join(' AND '),
    names: Object.fromEntries(attributes.map(([name], index) => [`a${index}`, name])),
    values: Object.fromEntries(attributes.map(([, value], index) => [`a${index}`, value])),
  }
}

async function apply(migration: Migration): Promise<void> {
  const items = await scanTable()
  const club = indexed(items)
  const changes = (item: AnyItem): boolean => !isDeepStrictEqual(migration(item, club), item)
  for (const { pk, sk } of items.filter(changes))
    await optimistically(async () => {
      const item = await get<AnyItem>({ pk, sk })
      if (!item || !changes(item)) return
      const [after, ...added] = [migration(item, club) ?? []].flat()
      const replaced = after ? put(after, unchanged(item)) : remove({ pk, sk }, unchanged(item))
      await transact([replaced, ...added.map((each) => put(each))])
    })
}

/** Brings the table to the last format, one version at a time, and refuses one that is newer. */
export async function migrate(migrations = MIGRATIONS): Promise<void> {
  const from = await storedFormat(migrations.length + 1)
  if (from === 1) await tryTransact([insert(BLANK_SETTINGS)])
  for (const [index, migration] of migrations.slice(from - 1).entries()) {
    await apply(migration)
    await transact([update(FORMAT_KEY, 'SET #version = :to', { when: EXISTS, values: { to: from + index + 1 } })])
  }
}
