import { byId } from '#platform/lists'
import type { Write } from '#platform/writes'
import type { Means } from '#shared/money/accounting/accounting-rules'
import type { DueType } from '#shared/money/dues/dues-rules'
import type { Booked } from './books'
import { owedCents, type Due, type Payment } from './model'
import { meansInBooks } from './postings'
import { paymentsOf } from './store'

/** A feature whose documents are owed. Each domain's manifest lists its own, and `system/wired` hands them in. */
export interface DueOwner {
  type: DueType
  /** Brings a document in line with its due, in the same transaction. `payments` are those not stored yet. */
  hear: (due: Due, payments: Payment[]) => Promise<Write[]>
}

/** The writes of a movement, and those of every document that it concerns. */
export async function tell(owners: DueOwner[], { dues, payments, writes }: Booked): Promise<Write[]> {
  const heard = dues.map((due) => owners.find(({ type }) => type === due.source.type)?.hear(due, payments) ?? [])
  return [...writes, ...(await Promise.all(heard)).flat()]
}

/** The latest that still counts, refunds aside. */
export async function lastPayment(due: Due, unstored: Payment[] = []): Promise<Payment | undefined> {
  const known = byId([...(await paymentsOf(due)), ...unstored])
  return due.paymentIds
    .map((id) => known.get(id))
    .findLast((payment) => payment?.status === 'received' && payment.amountCents > 0)
}

/** When and how a document shows that it was paid. */
export const paidAs = (payment: Payment | undefined): { paidOn: string; means: Means } | undefined =>
  payment && { paidOn: payment.date, means: meansInBooks(payment.means) }

/** What an order or an invoice repeats of its due. */
export const shownBalance = (due: Due): { paidCents: number; dueCents: number } => ({
  paidCents: due.paidCents,
  dueCents: owedCents(due),
})
