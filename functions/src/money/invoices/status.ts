import { conflict, type Refusal } from '#platform/errors'
import { digest } from '#platform/ids'
import { enqueue } from '#platform/outbox'
import type { Write } from '#platform/writes'
import { dueOnIssue, NEXT_STATUSES } from '#shared/money/invoices/invoice-rules'
import type { InvoiceStatus, StatusInput } from '#shared/money/invoices/invoices'
import { fold, parisDate } from '#shared/platform/format'
import { sum } from '#shared/platform/money'
import type { Party } from '../accounting/model'
import { assertNotBefore } from '../accounting/posting'
import { book, type Movement } from '../dues/books'
import { newDue, type Due } from '../dues/model'
import { lastPayment } from '../dues/owners'
import { restOf } from '../dues/paying'
import { cancelling, returnOf } from '../dues/refunds'
import { getDue } from '../dues/store'
import { assertNotRefunded, cancelPayment, sharedPayment } from '../dues/undoing'
import { readIssuer } from './files'
import type { Invoice, Issue, Payment } from './model'
import { shownOf } from './owner'
import { change, nextNumber, type Change } from './store'

type Issued = Invoice & Required<Pick<Invoice, 'issue'>>

/** One account in the books per client, however the name was capitalised or accented. */
const partyOf = ({ clientName }: Invoice): Party => ({
  id: `cli_${digest(fold(clientName)).slice(0, 12)}`,
  name: clientName,
})

const sourceOf = ({ id }: Invoice, reference: string): Due['source'] => ({ type: 'invoice', id, reference })

const paymentOf = ({ paidOn, means }: StatusInput, now: Date): Payment => ({
  paidOn: paidOn ?? parisDate(now),
  means: means ?? 'transfer',
})

/** Books a movement of its due, and shows the outcome on the invoice. */
async function settle(
  invoice: Invoice,
  movement: Movement,
  changes: Partial<Invoice>,
  now: Date,
  others: Write[] = [],
): Promise<Change> {
  const { dues, payments, writes } = await book({ ...movement, dateField: 'paidOn' }, now)
  return change(invoice, { ...changes, ...(await shownOf(invoice, dues[0] as Due, payments)) }, [...others, ...writes])
}

/** Numbers a document, and has the worker file its PDF. */
async function stamp({ id }: Invoice, now: Date): Promise<{ issue: Issue; writes: Write[] }> {
  const issuer = await readIssuer()
  // Read last: from here on, any other invoice that is issued outdates this attempt.
  const { number, write } = await nextNumber(parisDate(now))
  return {
    issue: { number, at: now.toISOString(), issuer },
    writes: [write, enqueue({ kind: 'file-invoice', invoiceId: id })],
  }
}

export function dueOfInvoice(invoice: Invoice, number: string): Due {
  const { id, categoryId, clientName: name, clientEmail, date, dueDate: dueOn, totalCents: amountCents } = invoice
  const client = { party: partyOf(invoice), name, email: clientEmail ?? undefined }
  return newDue({
    id,
    source: sourceOf(invoice, number),
    label: `Facture ${number}`,
    categoryId,
    date,
    dueOn,
    amountCents,
    ...client,
  })
}

async function issue(draft: Invoice, input: StatusInput, now: Date): Promise<Change> {
  const date = parisDate(now)
  const stamped = await stamp(draft, now)
  const dated = { date, dueDate: dueOnIssue(draft, date) }
  const due = dueOfInvoice({ ...draft, ...dated }, stamped.issue.number)
  const payment = input.status === 'paid' ? paymentOf(input, now) : undefined
  const payments = payment && restOf(due, { ...input, ...payment })
  const changes = { ...dated, status: input.status, payment, issue: { ...stamped.issue, serviceDate: draft.date } }
  return settle(draft, { date, dues: [due], payments }, changes, now, stamped.writes)
}

async function pay(invoice: Issued, input: StatusInput, now: Date): Promise<Change> {
  const [due, payment] = [await getDue(invoice.id), paymentOf(input, now)]
  const payments = restOf(due, { ...input, ...payment })
  return settle(invoice, { date: payment.paidOn, dues: [due], payments }, { status: 'paid', payment }, now)
}

/** The last payment, noted by mistake, leaves the account that it landed in, unless `means` says how it went back. */
async function undoPayment(invoice: Issued, { paidOn, means }: StatusInput, now: Date): Promise<Change> {
  const [due, date] = [await getDue(invoice.id), paidOn ?? parisDate(now)]
  const payment = await lastPayment(due)
  const unpaid = { status: 'sent', payment: undefined } as const
  if (!payment) return change(invoice, unpaid)
  if (payment.shares.length > 1) throw sharedPayment()
  assertNotBefore(date, payment.date, 'le paiement')
  if (means) {
    await assertNotRefunded(payment, [due])
    return settle(invoice, { date, dues: [due], payments: [returnOf(due, payment, date, means)] }, unpaid, now)
  }
  const { dues, payments, writes } = await cancelPayment(
    payment,
    { date, evenIfBanked: true, dateField: 'paidOn' },
    now,
  )
  return change(invoice, await shownOf(invoice, dues[0] as Due, payments), writes)
}

async function cancel(invoice: Issued, input: StatusInput, now: Date): Promise<Change> {
  const { chequeReturned, reason } = input
  const [due, back] = [await getDue(invoice.id), paymentOf(input, now)]
  const undoing = await cancelling(due, { date: back.paidOn, refundBy: back.means, chequeReturned })
  const stamped = await stamp(invoice, now)
  const { number } = stamped.issue
  const titles = {
    charge: `Avoir ${number} sur la facture ${invoice.issue.number}`,
    payment: `Remboursement de l'avoir ${number}`,
    source: sourceOf(invoice, number),
  }
  const refundedCents = 0 - sum(undoing.payments.map(({ amountCents }) => amountCents))
  const amountCents = refundedCents > 0 && refundedCents !== invoice.totalCents ? refundedCents : undefined
  const refund = { ...back, amountCents, chequeReturned }
  const creditNote = { ...stamped.issue, reason, refund: due.paidCents > 0 ? refund : undefined }
  return settle(
    invoice,
    { ...undoing, date: parisDate(now), titles },
    { status: 'cancelled', creditNote },
    now,
    stamped.writes,
  )
}

function refusal(from: InvoiceStatus): Refusal {
  if (from === 'draft') return conflict('invoice_not_issued', "Un brouillon ne s'annule pas : supprimez-le.")
  if (from === 'cancelled') return conflict('invoice_frozen', 'Une facture annulée ne peut plus changer de statut.')
  return conflict('invoice_frozen', 'Une facture émise ne redevient pas un brouillon : annulez-la par un avoir.')
}

/** Asking for the status that it already has changes nothing, so a repeated request takes no second number. */
export async function setStatus(invoice: Invoice, input: StatusInput, now: Date): Promise<Change> {
  const { status } = input
  if (status === invoice.status) return { invoice, writes: [] }
  if (!NEXT_STATUSES[invoice.status].includes(status)) throw refusal(invoice.status)
  if (!invoice.issue) return issue(invoice, input, now)

  const issued = { ...invoice, issue: invoice.issue }
  if (status === 'paid') return pay(issued, input, now)
  return status === 'cancelled' ? cancel(issued, input, now) : undoPayment(issued, input, now)
}
