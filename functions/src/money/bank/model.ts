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

/** All that one file says. */
export interface Reading {
  lines: Movement[]
  errors: LineFault[]
  balance?: Balance
  /** Two files of one layout give a line the same label. */
  layout: string
  /** `header` is the same in all the files of one bank. */
  table?: NonNullable<StatementPreview['table']> & { header?: string }
  /** The accounts that have lines in it, where it names them. */
  accountNumbers: string[]
  /** That of the lines read, if the file gives it. */
  accountNumber?: string
}

/** An entry that accounts for a line, or for part of it. */
export interface Link {
  entryId: string
  amountCents: number
  /** The entry was made from the line. */
  made?: true
  /** The invoice or the claim that matching settled. */
  settledId?: string
}

export interface BankLine extends Movement {
  id: string
  accountId: string
  importId: string
  layout: string
  /** `matched` once the links add up to the amount. */
  status: LineStatus
  links: Link[]
  version: number
}

export const leftOf = ({ amountCents, links }: Pick<BankLine, 'amountCents' | 'links'>): number =>
  amountCents - sum(links.map((link) => link.amountCents))

export interface Import extends StatementImport {
  accountId: string
  accountNumber?: string
  balance?: Balance
}

export interface StoredBalance extends Balance {
  accountId: string
  /** Absent if it was typed. */
  importId?: string
}
