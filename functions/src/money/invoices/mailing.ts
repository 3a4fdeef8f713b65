import { spend } from '#people/public'
import { conflict, invalid } from '#platform/errors'
import type { Message } from '#platform/message'
import { enqueue } from '#platform/outbox'
import { formatDate } from '#shared/platform/format'
import { formatEuros } from '#shared/platform/money'
import { allFiles } from './files'
import { isOverdue, type Invoice } from './model'
import { change, type Change } from './store'

function messageOf(invoice: Invoice, number: string, now: Date): Message {
  const { creditNote, payment } = invoice
  const named = `la facture n° ${number} du ${formatDate(invoice.date)}, d'un montant de ${formatEuros(invoice.totalCents)}`
  if (creditNote)
    return {
      subject: `Avoir n° ${creditNote.number}`,
      paragraphs: [`Vous trouverez ci-joint l'avoir n° ${creditNote.number}, qui annule ${named}.`],
    }

  const rest = !payment && invoice.paidCents ? ` Il reste ${formatEuros(invoice.dueCents ?? 0)} à régler.` : ''
  const [subject, enclosed] = [`Facture n° ${number}`, `Vous trouverez ci-joint ${named}.${rest}`]
  const due = formatDate(invoice.dueDate)
  if (payment && (invoice.paidCents ?? 0) < invoice.totalCents)
    return { subject, paragraphs: [enclosed, "Il n'y a plus rien à payer."] }
  if (payment) return { subject, paragraphs: [enclosed, `Elle a été réglée le ${formatDate(payment.paidOn)} : merci.`] }
  if (!isOverdue(invoice, now)) return { subject, paragraphs: [enclosed, `Elle est à régler au plus tard le ${due}.`] }
  return {
    subject: `Rappel : facture n° ${number}`,
    paragraphs: [enclosed, `Sauf erreur de notre part, son règlement, attendu le ${due}, ne nous est pas parvenu.`],
  }
}

export async function mail(
  invoice: Invoice,
  input: { to?: string; message: string | null },
  now: Date,
): Promise<Change & { to: string }> {
  if (!invoice.issue) throw conflict('invoice_not_issued', "Émettez la facture avant de l'envoyer au client.")
  const to = input.to ?? invoice.clientEmail
  if (!to) throw invalid({ to: "L'email du client est requis" })

  const { subject, paragraphs } = messageOf(invoice, invoice.issue.number, now)
  const message = { subject, paragraphs: input.message ? [...paragraphs, input.message] : paragraphs }
  const task = enqueue({ kind: 'mail', to, message, attachments: await allFiles(invoice) })
  return { ...change(invoice, { mailedAt: now.toISOString() }, [spend('recipient', `invoice:${to}`, now), task]), to }
}
