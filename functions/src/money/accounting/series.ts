import { mend, type Finding, type Snapshot } from '#platform/checks'
import { get, type Item, type Key } from '#platform/table'
import { insert, put, type Write } from '#platform/writes'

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

/** A counter's documents bear the numbers from 1 to its `last`, each once. */
export function* checkNumbering(club: Snapshot, counter: Item, references: string[]): Iterable<Finding> {
  const about: Key = { pk: counter.pk, sk: counter.sk }
  const numbers = references.map((reference) => Number(reference.split('-').at(-1))).toSorted((a, b) => a - b)
  for (const [index, number] of numbers.entries()) {
    const previous = numbers[index - 1] ?? 0
    if (number === previous) yield { about, problem: `gave number ${number} twice` }
    else if (number !== previous + 1) yield { about, problem: `has no document numbered ${previous + 1}` }
  }

  const stored = club.at<{ last: number }>(about)
  const [last, given] = [numbers.at(-1) ?? 0, stored?.last ?? 0]
  if (given === last) return
  // Never lowered: a document that is lost may have been sent, and its number must not serve again.
  const repair = given < last ? [stored ? mend(stored, { last }) : insert({ ...counter, last })] : undefined
  yield { about, problem: `stands at ${given}, and the last document is number ${last}`, repair }
}

/** For a series of `nextReference`. */
export const checkSeries = (club: Snapshot, prefix: string, documents: { reference: string }[]): Iterable<Finding> =>
  checkNumbering(
    club,
    seriesCounter(prefix),
    documents.map(({ reference }) => reference),
  )
