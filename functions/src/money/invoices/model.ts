import type { Letterhead } from '#platform/pdf'
import type { Means } from '#shared/money/accounting/accounting-rules'
import type { ClubBank } from '#shared/money/claims/bank-details'
import type { InvoiceInput, InvoiceStatus } from '#shared/money/invoices/invoices'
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
}

export interface CreditNote extends Issue {
  reason: string | null
  /** `amountCents` is what was paid back, if that is not the total. */
  refund?: Payment & { chequeReturned?: boolean; amountCents?: number }
}

export interface Invoice extends InvoiceInput {
  id: string
  status: InvoiceStatus
  totalCents: number
  /** `serviceDate` is the date that the draft bore. From then on it is a due, of the same id. */
  issue?: Issue & { serviceDate: string }
  /** The one that settled it. */
  payment?: Payment
  /** As its due has them. */
  paidCents?: number
  dueCents?: number
  creditNote?: CreditNote
  mailedAt?: string
  version: number
}

export const isOverdue = ({ status, dueDate }: Invoice, now: Date): boolean =>
  status === 'sent' && dueDate < parisDate(now)
