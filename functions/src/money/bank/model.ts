import type { LineFault, LineStatus, StatementImport, StatementPreview } from '#shared/money/bank/statements'
import { sum } from '#shared/platform/money'

/** A line as a file gives it. A debit is negative. */
export interface Movement {
  date: string
  amountCents: number
  label: string
}

/** What the account held at the end of a day, by the bank's word. */
export interface Balance {
  date: string
  amountCents: number
}

/** What tells a line from an identical one, where the file gives it. */
export interface Proof {
  /** An OFX file's FITID. */
  bankId?: string
  /** What the account held just after it. */
  balanceCents?: number
}

/** How one file gives a line. */
export interface Wording extends Proof {
  label: string
  layout: string
}

/** A file's hold on a line. */
export interface Sighting extends Wording {
  importId: string
  /** The same each time that one upload is imported. */
  rowId?: string
}

/** All that one file says. */
export interface Reading extends Partial<Pick<StatementPreview, 'leftOut' | 'notes' | 'contradictions'>> {
  lines: Movement[]
  /** In the order of `lines`. */
  proofs?: Proof[]
  errors: LineFault[]
  balance?: Balance
  /** Two files of one layout give a line the same label. */
  layout: string
  /** `header` is the same in all the files of one bank, and so is `shape` in those that have none. */
  table?: NonNullable<StatementPreview['table']> & { header?: string; shape: string }
  /** The accounts that have lines in it, where it names them. */
  accountNumbers: string[]
  /** That of the lines read, if the file gives it. */
  accountNumber?: string
}

/** What the account held before a file's lines. */
export const openingOf = ({ balance, lines, errors, contradictions = [] }: Reading): number | undefined =>
  balance && errors.length + contradictions.length === 0 && lines.every(({ date }) => date <= balance.date)
    ? balance.amountCents - sum(lines.map(({ amountCents }) => amountCents))
    : undefined

/** An entry that accounts for a line, or for part of it. */
export interface Link {
  entryId: string
  amountCents: number
  /** The entry was made from the line. */
  made?: true
  /** The claim that matching settled, or the slip that it made. */
  settledId?: string
  /** Those that it paid, by a payment of its own. */
  dueIds?: string[]
}

export interface BankLine extends Movement, Sighting {
  id: string
  accountId: string
  /** The other files that hold it. */
  alsoIn?: Sighting[]
  /** `matched` once the links add up to the amount. */
  status: LineStatus
  links: Link[]
  version: number
}

const sightingIn = ({ importId, rowId, label, layout, bankId, balanceCents }: Sighting): Sighting => ({
  importId,
  rowId,
  label,
  layout,
  bankId,
  balanceCents,
})

export const sightingsOf = (line: BankLine): Sighting[] => [sightingIn(line), ...(line.alsoIn ?? [])]

/** A line reads as the first of its files gives it. */
export const seenAs = (first: Sighting, others: Sighting[]): Sighting & Pick<BankLine, 'alsoIn'> => ({
  ...sightingIn(first),
  alsoIn: others.length > 0 ? others.map(sightingIn) : undefined,
})

export const leftOf = ({ amountCents, links }: Pick<BankLine, 'amountCents' | 'links'>): number =>
  amountCents - sum(links.map((link) => link.amountCents))

export interface Import extends StatementImport {
  accountId: string
  accountNumber?: string
  balance?: Balance
  openingCents?: number
  /** Its known lines name it in `alsoIn`. Absent from the imports of format 1. */
  marksKnown?: true
}

export interface StoredBalance extends Balance {
  accountId: string
  /** Absent if it was typed. */
  importId?: string
}
