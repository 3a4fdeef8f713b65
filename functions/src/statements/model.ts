import type { LineStatus, LineFault } from '#shared/statements'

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
}

/** An entry that accounts for a line, or for part of it. */
export interface Link {
  entryId: string
  amountCents: number
  /** What matching did besides, and undoing takes back: made the entry, or paid that invoice. */
  made?: true
  invoiceId?: string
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

export interface Import {
  id: string
  accountId: string
  filename: string
  importedAt: string
  from: string
  to: string
  added: number
  known: number
  errors: LineFault[]
}

export interface StoredBalance extends Balance {
  accountId: string
  /** Absent if it was typed. */
  importId?: string
}
