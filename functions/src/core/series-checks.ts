import { mend, type Finding, type Snapshot } from './checks'
import { seriesCounter } from './series'
import type { Item, Key } from './table'
import { insert } from './writes'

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
