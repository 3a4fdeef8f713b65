import type { Candidate, StatementLine } from '#shared/statements'
import { cites, tellingWords } from './labels'
import type { Movement } from './model'

export interface Prospect extends Candidate {
  /** A number that the bank's label may cite: an invoice's, a cheque's. */
  reference?: string
  /** Who pays, or is paid. */
  party?: string
  /** Matching it would settle something. */
  isUnpaid?: boolean
}

type OpenLine = Movement & { id: string }
type Proposal = NonNullable<StatementLine['proposal']>

/** How many days after its entry a line may come: cheques lie in drawers, and clients pay late. */
const DAYS = { early: -10, late: 120, lateIfUnpaid: 400, close: 5, near: 31 }
const CITED = 100

interface Pair {
  line: OpenLine
  prospect: Prospect
  days: number
  /** What the label says for it: its reference, or else words in common. */
  evidence: number
  isConvincing: boolean
}

function pairsOf(line: OpenLine, prospects: Prospect[], wordsOf: (text: string) => Set<string>): Pair[] {
  const words = wordsOf(line.label)
  const shared = (text: string): number => [...wordsOf(text)].filter((word) => words.has(word)).length
  return prospects.flatMap((prospect) => {
    const { date, label, reference, party, isUnpaid } = prospect
    const lag = (Date.parse(line.date) - Date.parse(date)) / 86_400_000
    if (lag < DAYS.early || lag > (isUnpaid ? DAYS.lateIfUnpaid : DAYS.late)) return []
    const days = Math.abs(lag)
    const isCited = reference !== undefined && cites(line.label, reference)
    const evidence = (isCited ? CITED : 0) + shared(label)
    // Many people pay the same fee in the same week: where someone is named, the label must name them too.
    const isLikely = party
      ? shared(party) >= Math.min(2, wordsOf(party).size || 1) && (isUnpaid || days <= DAYS.near)
      : days <= (evidence > 0 ? DAYS.near : DAYS.close)
    return [{ line, prospect, days, evidence, isConvincing: isCited || isLikely }]
  })
}

function groupBy<Value, Key>(values: Value[], keysOf: (value: Value) => Key[]): Map<Key, Value[]> {
  const groups = new Map<Key, Value[]>()
  for (const value of values)
    for (const key of keysOf(value)) (groups.get(key) ?? groups.set(key, []).get(key))?.push(value)
  return groups
}

// Close dates settle a tie between months, as for a rent, but not between two payments of one week.
const beats = (pair: Pair, rival: Pair): boolean =>
  pair.evidence > rival.evidence || (pair.days <= DAYS.close && rival.days > pair.days + 2 * DAYS.close)

/**
 * At most one prospect for each line, of the same amount, and none for two lines. A proposal is sure when it is
 * convincing in itself and beats every other use of the line and of the prospect.
 */
export function propose(lines: OpenLine[], prospects: Prospect[]): Map<string, Proposal> {
  const known = new Map<string, Set<string>>()
  const wordsOf = (text: string): Set<string> =>
    known.get(text) ?? (known.set(text, tellingWords(text)).get(text) as Set<string>)
  const byAmount = groupBy(prospects, ({ amountCents }) => [amountCents])
  const pairs = lines
    .flatMap((line) => pairsOf(line, byAmount.get(line.amountCents) ?? [], wordsOf))
    .sort((a, b) => b.evidence - a.evidence || a.days - b.days)
  const idsOf = ({ line, prospect }: Pair): string[] => [line.id, ...prospect.ids]
  const uses = groupBy(pairs, idsOf)

  const proposals = new Map<string, Proposal>()
  const taken = new Set<string>()
  for (const pair of pairs) {
    const ids = idsOf(pair)
    if (ids.some((id) => taken.has(id))) continue
    for (const id of ids) taken.add(id)
    const isUnrivalled = ids.every((id) => uses.get(id)?.every((rival) => rival === pair || beats(pair, rival)))
    proposals.set(pair.line.id, { candidateId: pair.prospect.id, isSure: pair.isConvincing && isUnrivalled })
  }
  return proposals
}
