import { get } from './table'
import { put, type Write } from './writes'

/**
 * The next reference of a series, such as `REM-0007`. It is taken only if `write` goes through with its document, so
 * none is skipped. Needs the right to write `SERIES#<prefix>`.
 */
export async function nextReference(prefix: string): Promise<{ reference: string; write: Write }> {
  const key = { pk: `SERIES#${prefix}`, sk: 'SERIES' }
  const last = (await get<{ last: number }>(key))?.last ?? 0
  return {
    reference: `${prefix}-${String(last + 1).padStart(4, '0')}`,
    write: put(
      { ...key, entity: 'series', last: last + 1 },
      { when: 'attribute_not_exists(pk) OR #last = :last', values: { last }, rereadOnConflict: true },
    ),
  }
}
