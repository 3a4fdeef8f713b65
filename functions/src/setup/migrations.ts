import { isDeepStrictEqual } from 'node:util'
import { FORMAT_KEY, storedFormat } from '#core/format-version'
import { get } from '#core/table'
import { scanTable, type AnyItem } from '#core/whole-table'
import { EXISTS, optimistically, put, transact, update, type Condition } from '#core/writes'

/**
 * Gives an item as the next format has it, under the same key. An interrupted migration starts again, so it must
 * leave alone an item that it has already changed.
 */
export type Migration = (item: AnyItem) => AnyItem

/** The first leads from format 1 to 2, and so on. Adding one goes with raising `FORMAT_VERSION`. */
export const MIGRATIONS: Migration[] = []

/** The club may be in use: every attribute must still be as it was read. */
function unchanged(item: AnyItem): Condition {
  const attributes = Object.entries(item)
  return {
    when: attributes.map((_, index) => `#a${index} = :a${index}`).join(' AND '),
    names: Object.fromEntries(attributes.map(([name], index) => [`a${index}`, name])),
    values: Object.fromEntries(attributes.map(([, value], index) => [`a${index}`, value])),
  }
}

async function apply(migration: Migration): Promise<void> {
  const changes = (item: AnyItem): boolean => !isDeepStrictEqual(migration(item), item)
  for (const { pk, sk } of (await scanTable()).filter(changes))
    await optimistically(async () => {
      const item = await get<AnyItem>({ pk, sk })
      if (item && changes(item)) await transact([put(migration(item), unchanged(item))])
    })
}

/** Brings the table to the last format, one version at a time, and refuses one that is newer. */
export async function migrate(migrations = MIGRATIONS): Promise<void> {
  const from = await storedFormat(migrations.length + 1)
  for (const [index, migration] of migrations.slice(from - 1).entries()) {
    await apply(migration)
    await transact([update(FORMAT_KEY, 'SET #version = :to', { when: EXISTS, values: { to: from + index + 1 } })])
  }
}
