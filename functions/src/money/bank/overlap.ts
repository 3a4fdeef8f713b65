// Tells the lines of a file that an account already has from those that only look like them.
import { byId, groupBy } from '#platform/lists'
import { fold } from '#shared/platform/format'
import { sum } from '#shared/platform/money'
import { likenessOf, marksOf, type Likeness } from './labels'
import { openingOf, sightingsOf, type BankLine, type Import, type Movement, type Reading, type Wording } from './model'
import type { Days } from './store'

export function daysOf(lines: Movement[]): Days {
  const dates = lines.map(({ date }) => date).toSorted()
  return { startDate: dates[0] ?? '', endDate: dates.at(-1) ?? '' }
}

export type Row = Movement & Wording

export const rowsOf = ({ lines, proofs, layout }: Reading): Row[] =>
  lines.map((line, index) => ({ ...line, ...proofs?.[index], layout }))

/** The stored line that a row is, or may be. */
export interface Twin {
  line: BankLine
  /** Where it is not sure, what holds unless the treasurer says otherwise. */
  isSame: boolean
  isSure: boolean
}

/** What a row and a line may share, the most convincing first. */
const GROUNDS = ['id', 'balance', 'equal', 'alike', 'vague', 'related', 'different'] as const
type Ground = (typeof GROUNDS)[number]

/** From this many different movements on, a repetition is no coincidence. */
const MANY = 4

const keyOf = ({ date, amountCents }: Movement): string => `${date} ${amountCents}`
const wordedKeyOf = (movement: Movement): string => `${keyOf(movement)} ${fold(movement.label)}`
const idsOf = (line: BankLine): string[] => sightingsOf(line).flatMap(({ bankId }) => bankId ?? [])
const balancesOf = (line: BankLine): number[] => sightingsOf(line).flatMap(({ balanceCents }) => balanceCents ?? [])

/** Some banks number their lines anew at each download. */
function isRenumbered(rows: Row[], stored: BankLine[]): boolean {
  const numbered = stored.filter((line) => idsOf(line).length > 0)
  const known = new Set(numbered.flatMap((line) => idsOf(line).map((id) => `${keyOf(line)} ${id}`)))
  const worded = new Set(numbered.flatMap((line) => sightingsOf(line).map((as) => wordedKeyOf({ ...line, ...as }))))
  const changed = rows.filter((row) => row.bankId && !known.has(`${keyOf(row)} ${row.bankId}`))
  const repeated = changed.filter((row) => worded.has(wordedKeyOf(row)))
  return new Set(repeated.map(wordedKeyOf)).size >= MANY || new Set(repeated.map(({ date }) => date)).size > 2
}

/** A bank may sort a day anew, which changes its running balances but not the one that it starts from. */
function daysRetold(rows: Row[], stored: BankLine[]): Set<string> {
  const startsOf = (lines: (Movement & { balanceCents?: number })[]): string[] => {
    const afters = new Set(lines.map(({ date, balanceCents }) => `${date} ${balanceCents}`))
    return lines
      .flatMap(({ date, amountCents, balanceCents: after }) =>
        after === undefined ? [] : `${date} ${after - amountCents}`,
      )
      .filter((before) => !afters.has(before))
  }
  const known = new Set(startsOf(stored.map((line) => ({ ...line, balanceCents: balancesOf(line)[0] }))))
  return new Set(startsOf(rows).flatMap((start) => (known.has(start) ? start.slice(0, 10) : [])))
}

/** The files that end on the balance that this one starts from, or the reverse: they share no line with it. */
function neighboursOf(reading: Reading, stored: BankLine[], files: Import[]): Set<string> {
  const { startDate, endDate } = daysOf(reading.lines)
  const opening = openingOf(reading)
  const touches = ({ id, from, to, balance, openingCents }: Import): boolean => {
    const isBefore = to === startDate && balance?.amountCents === opening
    const isAfter = from === endDate && openingCents === reading.balance?.amountCents
    if (opening === undefined || (!isBefore && !isAfter)) return false
    // Shared lines that cancel out would leave the same balances.
    const held = stored.filter((line) => sightingsOf(line).some(({ importId }) => importId === id))
    return sum(held.map(({ amountCents }) => amountCents)) !== 0
  }
  return new Set(files.filter(touches).map(({ id }) => id))
}

/** Hundreds of fees share a day and an amount, and each is compared with all the others. */
function remembering<Key, Value>(work: (key: Key) => Value): (key: Key) => Value {
  const known = new Map<Key, Value>()
  return (key) => (known.has(key) ? known : known.set(key, work(key))).get(key) as Value
}

function bestHopeOf({ bankId, balanceCents }: Row): Ground {
  if (bankId) return 'id'
  return balanceCents === undefined ? 'equal' : 'balance'
}

type Judge = (row: Row, line: BankLine) => Ground | undefined

function judgeOf(reading: Reading, rows: Row[], stored: BankLine[], files: Import[]): Judge {
  const trustsIds = !isRenumbered(rows, stored)
  const retold = daysRetold(rows, stored)
  const neighbours = neighboursOf(reading, stored, files)
  const marks = remembering(marksOf)
  const factsOf = remembering((line: BankLine) => [sightingsOf(line), idsOf(line), balancesOf(line)] as const)
  const likenessTo = (row: Row, wordings: Wording[]): Likeness | undefined => {
    if (wordings.some(({ label }) => marks(label).folded === marks(row.label).folded)) return 'equal'
    // Two files of one layout give a line the same label, so there any other label is another line.
    if (wordings.some(({ layout }) => layout === row.layout)) return undefined
    const found = wordings.map(({ label }) => likenessOf(marks(row.label), marks(label)))
    return found.sort((a, b) => GROUNDS.indexOf(a) - GROUNDS.indexOf(b))[0]
  }
  return (row, line) => {
    const [wordings, ids, balances] = factsOf(line)
    const likeness = likenessTo(row, wordings)
    if (trustsIds && row.bankId && ids.length > 0) {
      if (!ids.includes(row.bankId)) return undefined
      // A small number may be a mere rank in its file.
      return /^\d{1,3}$/.test(row.bankId) && likeness !== 'equal' ? (likeness ?? 'related') : 'id'
    }
    if (row.balanceCents !== undefined && balances.length > 0) {
      if (balances.includes(row.balanceCents)) return likeness ? 'balance' : 'related'
      if (!retold.has(row.date)) return undefined
    }
    return wordings.some(({ importId }) => neighbours.has(importId)) ? undefined : likeness
  }
}

/**
 * By row, among the lines of its day and amount. Each stored line stands for one row at most, so two identical rows
 * stay two. `files` are the account's imports around these days.
 */
export function findTwins(reading: Reading, stored: BankLine[], files: Import[] = []): (Twin | undefined)[] {
  const rows = rowsOf(reading)
  const judge = judgeOf(reading, rows, stored, files)
  const unclaimed = groupBy(stored, (line) => [keyOf(line)])
  const pairs = new Map<Row, { line: BankLine; ground: Ground }>()
  // A row is looked at again only once every better ground has been tried.
  const ranks = new Map(rows.map((row) => [row, GROUNDS.indexOf(bestHopeOf(row))]))
  for (const [rank, ground] of GROUNDS.entries())
    for (const row of rows.filter((each) => ranks.get(each) === rank)) {
      const lines = unclaimed.get(keyOf(row)) ?? []
      let best: number = GROUNDS.length
      const index = lines.findIndex((line) => {
        const found = judge(row, line)
        if (found) best = Math.min(best, GROUNDS.indexOf(found))
        return found === ground
      })
      if (index >= 0) pairs.set(row, { line: lines.splice(index, 1)[0] as BankLine, ground })
      else ranks.set(row, best)
    }

  // A few lines repeated on a single day may be second payments, if that day was cut between two files.
  const repeated = [...pairs].filter(([, { ground }]) => GROUNDS.indexOf(ground) <= GROUNDS.indexOf('alike'))
  const isOverlap =
    new Set(repeated.map(([{ date }]) => date)).size > 1 ||
    new Set(repeated.map(([row]) => wordedKeyOf(row))).size >= MANY
  const [filesById, opening, { startDate }] = [byId(files), openingOf(reading), daysOf(rows)]
  const startsAlike = ({ importId }: { importId: string }): boolean => {
    const file = filesById.get(importId)
    return opening !== undefined && file?.from === startDate && file.openingCents === opening
  }
  return rows.map((row) => {
    const pair = pairs.get(row)
    if (!pair) return undefined
    const { line, ground } = pair
    if (ground === 'id' || ground === 'balance') return { line, isSame: true, isSure: true }
    if (ground === 'equal' || ground === 'alike')
      return { line, isSame: true, isSure: isOverlap || sightingsOf(line).some(startsAlike) }
    return { line, isSame: ground === 'vague', isSure: false }
  })
}
