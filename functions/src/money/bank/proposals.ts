import { groupBy } from '#platform/lists'
import type { Candidate, StatementLine } from '#shared/money/bank/statements'
import { daysBetween, fold } from '#shared/platform/format'
import { citationOf, tellingWords } from './labels'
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

interface Clues {
  words: string[]
  names?: string[]
  citation?: RegExp
}

interface Pair {
  line: OpenLine
  prospect: Prospect
  days: number
  /** What the label says for it: its reference, or else words in common. */
  evidence: number
  isConvincing: boolean
}

/** Hundreds of fees have one amount, so what each is compared on is worked out once. */
const withClues = (prospect: Prospect): Prospect & Clues => ({
  ...prospect,
  words: [...tellingWords(prospect.label)],
  names: prospect.party ? [...tellingWords(prospect.party)] : undefined,
  citation: prospect.reference ? citationOf(prospect.reference) : undefined,
})

function pairsOf(line: OpenLine, prospects: (Prospect & Clues)[]): Pair[] {
  const [folded, inLabel] = [fold(line.label), tellingWords(line.label)]
  const shared = (words: string[]): number => words.filter((word) => inLabel.has(word)).length
  return prospects.flatMap((prospect) => {
    const { date, words, names, citation, isUnpaid } = prospect
    const lag = daysBetween(date, line.date)
    if (lag < DAYS.early || lag > (isUnpaid ? DAYS.lateIfUnpaid : DAYS.late)) return []
    const days = Math.abs(lag)
    const isCited = citation?.test(folded) ?? false
    const evidence = (isCited ? CITED : 0) + shared(words)
    // Many people pay the same fee in the same week: where someone is named, the label must name them too.
    const isLikely = names
      ? shared(names) >= Math.min(2, names.length || 1) && (isUnpaid || days <= DAYS.near)
      : days <= (evidence > 0 ? DAYS.near : DAYS.close)
    return [{ line, prospect, days, evidence, isConvincing: isCited || isLikely }]
  })
}

// Close dates settle a tie between months, as for a rent, but not between two payments of one week.
const beats = (pair: Pair, rival: Pair): boolean =>
  pair.evidence > rival.evidence ||
  // A payment that has just been typed is that line, rather than the rest of the same due.
  (!pair.prospect.isUnpaid &&
    Boolean(rival.prospect.isUnpaid) &&
    pair.prospect.party === rival.prospect.party &&
    pair.days <= DAYS.close) ||
  (pair.days <= DAYS.close && rival.days > pair.days + 2 * DAYS.close)

/**
 * At most one prospect for each line, of the same amount, and none for two lines. A proposal is sure when it is
 * convincing in itself and beats every other use of the line and of the prospect.
 */
export function propose(lines: OpenLine[], prospects: Prospect[]): Map<string, Proposal> {
  const byAmount = groupBy(prospects.map(withClues), ({ amountCents }) => [amountCents])
  const pairs = lines
    .flatMap((line) => pairsOf(line, byAmount.get(line.amountCents) ?? []))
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
