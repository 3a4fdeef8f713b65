import { randomInt } from 'node:crypto'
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

/** What sets a restored club's numbers apart from those of any other copy of that club. */
interface RestoreMark {
  letters: string
  restoredOn: string
}

const RESTORE_MARK = seriesCounter('RESTORE')

/** No vowel, so that they spell no word. */
const LETTERS = 'BCDFGHJKLMNPQRSTVWXZ'

/**
 * Nothing can tell a restore every number that was given since its backup: the old club may be gone, still in use, or
 * restored twice. So it opens series of its own.
 */
export function markRestore(restoredOn: string): { letters: string; write: Write } {
  const letters = Array.from({ length: 4 }, () => LETTERS[randomInt(LETTERS.length)]).join('')
  return { letters, write: put({ ...RESTORE_MARK, letters, restoredOn }) }
}

export const getRestoreMark = (): Promise<RestoreMark | undefined> => get({ pk: RESTORE_MARK.pk, sk: RESTORE_MARK.sk })

export const numberIn = (series: string, mark: RestoreMark | undefined, next: number, digits: number): string =>
  [series, mark?.letters, String(next).padStart(digits, '0')].filter(Boolean).join('-')

/** Such as `REM-0007`, or `REM-KTBW-0007` after a restore. Needs the right to write `SERIES#<prefix>`. */
export async function nextReference(prefix: string): Promise<{ reference: string; write: Write }> {
  const [{ next, write }, mark] = await Promise.all([nextOf(seriesCounter(prefix)), getRestoreMark()])
  return { reference: numberIn(prefix, mark, next, 4), write }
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
