import { get, type Item } from './table'
import { put, type Write } from './writes'

/** A counter's next number. It is taken only if `write` goes through with its document, so none is skipped. */
export async function nextOf(counter: Item): Promise<{ next: number; write: Write }> {
  const last = (await get<{ last: number }>({ pk: counter.pk, sk: counter.sk }))?.last ?? 0
  const condition = { when: 'attribute_not_exists(pk) OR #last = :last', values: { last }, rereadOnConflict: true }
  return { next: last + 1, write: put({ ...counter, last: last + 1 }, condition) }
}

export const seriesCounter = (prefix: string): Item => ({ pk: `SERIES#${prefix}`, sk: 'SERIES', entity: 'series' })

/** Such as `REM-0007`. Needs the right to write `SERIES#<prefix>`. */
export async function nextReference(prefix: string): Promise<{ reference: string; write: Write }> {
  const { next, write } = await nextOf(seriesCounter(prefix))
  return { reference: `${prefix}-${String(next).padStart(4, '0')}`, write }
}
