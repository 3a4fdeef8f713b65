import type { Letterhead } from '#platform/pdf'
import type { Means } from '#shared/money/accounting/accounting-rules'
import type { ClubBank } from '#shared/money/claims/bank-details'
import type { InvoiceInput, InvoiceStatus } from '#shared/money/invoices/invoices'
import type { ChequeDetails } from '#shared/money/money-fields'
import { parisDate } from '#shared/platform/format'
import type { Settings } from '#shared/platform/settings'

/** The club as a document shows it. */
export type Issuer = Letterhead & Pick<Settings, 'vatMention' | 'paymentTerms'> & { bank?: ClubBank }

/** What numbering a document fixes for good, so that its PDF owes nothing to later settings. */
export interface Issue {
  number: string
  at: string
  issuer: Issuer
}

export interface Payment {
  paidOn: string
  means: Means
  cheque?: ChequeDetails
}

export interface CreditNote extends Issue {
  reason: string | null
  refund?: Payment & { chequeReturned?: boolean }
}

export interface Invoice extends InvoiceInput {
  id: string
  status: InvoiceStatus
  totalCents: number
  /** `serviceDate` is the date that the draft bore. An invoice of 0 € has no entry. */
  issue?: Issue & { serviceDate: string; entryId?: string }
  payment?: Payment & { entryId?: string }
  creditNote?: CreditNote
  mailedAt?: string
  version: number
}

export const isOverdue = ({ status, dueDate }: Invoice, now: Date): boolean =>
  status === 'sent' && dueDate < parisDate(now)
