import { getMany } from '#core/table'
import type { EntryRecord } from '../accounting/model'
import { readLedger } from '../accounting/store'

/** Periods, categories, money accounts and entries, by id. */
export async function namesInBooks(ids: string[]): Promise<Map<string, string>> {
  const { periods, categories, accounts } = await readLedger()
  const names = new Map([...periods, ...categories, ...accounts].map(({ id, name }) => [id, name]))
  // An entry's id does not tell its period, and the latest holds nearly all that are asked for.
  for (const period of periods.toReversed()) {
    const missing = ids.filter((id) => id.startsWith('ent_') && !names.has(id))
    const entries = await getMany<EntryRecord>(missing.map((id) => ({ pk: `PERIOD#${period.id}`, sk: `ENTRY#${id}` })))
    for (const { id, description } of entries) names.set(id, description)
  }
  return names
}
