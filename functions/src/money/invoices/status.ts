import { conflict, type Refusal } from '#platform/errors'
import { digest } from '#platform/ids'
import { enqueue } from '#platform/outbox'
import type { Write } from '#platform/writes'
import { dueOnIssue, NEXT_STATUSES } from '#shared/money/invoices/invoice-rules'
import type { InvoiceStatus, StatusInput } from '#shared/money/invoices/invoices'
import { fold, parisDate } from '#shared/platform/format'
import type { Party, Source } from '../accounting/model'
import { assertNotBefore, assertReturnable, postAll, type Landing, type Posting } from '../accounting/posting'
import { readIssuer } from './files'
import type { Invoice, Issue, Payment } from './model'
import { change, getInvoice, nextNumber, type Change } from './store'

type Issued = Invoice & Required<Pick<Invoice, 'issue'>>

/** One account in the books per client, however the name was capitalised or accented. */
const partyOf = ({ clientName }: Invoice): Party => ({
  id: `cli_${digest(fold(clientName)).slice(0, 12)}`,
  name: clientName,
})

const sourceOf = ({ id }: Invoice, reference: string): Source => ({ type: 'invoice', id, reference })

type Asked = StatusInput & Landing

const paymentOf = ({ paidOn, means, cheque }: StatusInput, now: Date): Payment => ({
  paidOn: paidOn ?? parisDate(now),
  means: means ?? 'transfer',
  cheque: means === 'cheque' ? cheque : undefined,
})

/** An accountant's tools flag a line with no amount, so an invoice of 0 € posts nothing. */
async function book(invoice: Invoice, postings: Posting[], now: Date): ReturnType<typeof postAll> {
  return invoice.totalCents === 0 ? { entryIds: [], writes: [] } : postAll(postings, now, 'paidOn')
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

const collection = (
  invoice: Invoice,
  number: string,
  { paidOn, means, cheque }: Payment,
  { accountId, bankLines }: Landing = {},
): Posting => ({
  kind: 'collection',
  date: paidOn,
  description: `Paiement de la facture ${number}`,
  amountCents: invoice.totalCents,
  means,
  accountId,
  bankLines,
  cheque,
  party: partyOf(invoice),
  source: sourceOf(invoice, number),
})

async function issue(draft: Invoice, payment: Payment | undefined, now: Date): Promise<Change> {
  const date = parisDate(now)

  const stamped = await stamp(draft, now)
  const { number } = stamped.issue
  const sale: Posting = {
    kind: 'receivable',
    date,
    description: `Facture ${number}`,
    amountCents: draft.totalCents,
    categoryId: draft.categoryId,
    party: partyOf(draft),
    source: sourceOf(draft, number),
  }
  const { entryIds, writes } = await book(draft, payment ? [sale, collection(draft, number, payment)] : [sale], now)
  const changes: Partial<Invoice> = {
    status: payment ? 'paid' : 'sent',
    date,
    dueDate: dueOnIssue(draft, date),
    issue: { ...stamped.issue, serviceDate: draft.date, entryId: entryIds[0] },
    payment: payment && { ...payment, entryId: entryIds[1] },
  }
  return change(draft, changes, [...stamped.writes, ...writes])
}

async function pay(invoice: Issued, input: Asked, now: Date): Promise<Change> {
  const payment = paymentOf(input, now)

  const { entryIds, writes } = await book(invoice, [collection(invoice, invoice.issue.number, payment, input)], now)
  return change(invoice, { status: 'paid', payment: { ...payment, entryId: entryIds[0] } }, writes)
}

type Reversal = Omit<Extract<Posting, { kind: 'reversal' }>, 'kind' | 'entryId'>
const reversal = (entryId: string | undefined, details: Reversal): Posting[] =>
  entryId ? [{ ...details, kind: 'reversal', entryId }] : []

/** A payment noted by mistake leaves the account that it landed in, unless `means` says how it went back. */
async function undoPayment(invoice: Issued, { paidOn, means }: StatusInput, now: Date): Promise<Change> {
  const { number } = invoice.issue
  const date = paidOn ?? parisDate(now)
  assertNotBefore(date, invoice.payment?.paidOn, 'le paiement')
  const undone = reversal(invoice.payment?.entryId, {
    date,
    description: `Paiement annulé de la facture ${number}`,
    refundBy: means,
    source: sourceOf(invoice, number),
  })
  return change(invoice, { status: 'sent', payment: undefined }, (await book(invoice, undone, now)).writes)
}

async function cancel(invoice: Issued, input: StatusInput, now: Date): Promise<Change> {
  const { chequeReturned } = input
  if (chequeReturned) await assertReturnable(invoice.payment?.means, invoice.payment?.entryId)
  const refund = { ...paymentOf(input, now), ...(chequeReturned && { means: 'cheque' as const, chequeReturned }) }
  assertNotBefore(refund.paidOn, invoice.payment?.paidOn, 'le paiement')
  const stamped = await stamp(invoice, now)
  const { number } = stamped.issue
  const source = sourceOf(invoice, number)
  const postings = [
    ...reversal(invoice.issue.entryId, {
      date: parisDate(now),
      description: `Avoir ${number} sur la facture ${invoice.issue.number}`,
      source,
    }),
    ...reversal(invoice.payment?.entryId, {
      date: refund.paidOn,
      description: `Remboursement de l'avoir ${number}`,
      // A cheque handed back leaves the account that it was waiting in, and the bank sees nothing.
      refundBy: chequeReturned ? undefined : refund.means,
      source,
    }),
  ]
  const { writes } = await book(invoice, postings, now)
  const creditNote = { ...stamped.issue, reason: input.reason, refund: invoice.payment && refund }
  return change(invoice, { status: 'cancelled', creditNote }, [...stamped.writes, ...writes])
}

/** For a cheque that bounced, whose entry the caller reverses. A cancelled invoice stays so. */
export async function reopenInvoice(id: string, entryId: string): Promise<Write[]> {
  const invoice = await getInvoice(id)
  if (invoice.payment?.entryId !== entryId)
    throw conflict('already_undone', 'Le paiement de cette facture est déjà annulé en comptabilité.')
  return invoice.status === 'paid' ? change(invoice, { status: 'sent', payment: undefined }).writes : []
}

function refusal(from: InvoiceStatus): Refusal {
  if (from === 'draft') return conflict('invoice_not_issued', "Un brouillon ne s'annule pas : supprimez-le.")
  if (from === 'cancelled') return conflict('invoice_frozen', 'Une facture annulée ne peut plus changer de statut.')
  return conflict('invoice_frozen', 'Une facture émise ne redevient pas un brouillon : annulez-la par un avoir.')
}

/** Asking for the status that it already has changes nothing, so a repeated request takes no second number. */
export async function setStatus(invoice: Invoice, input: Asked, now: Date): Promise<Change> {
  const { status } = input
  if (status === invoice.status) return { invoice, writes: [] }
  if (!NEXT_STATUSES[invoice.status].includes(status)) throw refusal(invoice.status)
  if (!invoice.issue) return issue(invoice, status === 'paid' ? paymentOf(input, now) : undefined, now)

  const issued = { ...invoice, issue: invoice.issue }
  if (status === 'paid') return pay(issued, input, now)
  return status === 'cancelled' ? cancel(issued, input, now) : undoPayment(issued, input, now)
}
