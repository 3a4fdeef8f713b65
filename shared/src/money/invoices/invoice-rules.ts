import { daysBetween } from '../../platform/format'
import { addDays } from '../../platform/time'
import type { InvoiceStatus } from './invoices'

export const DEFAULT_TERM_DAYS = 30

export const NEXT_STATUSES: Record<InvoiceStatus, InvoiceStatus[]> = {
  draft: ['sent', 'paid'],
  sent: ['paid', 'cancelled'],
  paid: ['sent', 'cancelled'],
  cancelled: [],
}

/** No invoice is born overdue: a draft whose due date has passed keeps its number of days, counted from `today`. */
export function dueOnIssue({ date, dueDate }: { date: string; dueDate: string }, today: string): string {
  return dueDate >= today ? dueDate : addDays(today, daysBetween(date, dueDate))
}
