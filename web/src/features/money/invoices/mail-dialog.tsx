import { Send } from 'lucide-react'
import type { ReactNode } from 'react'
import { mailingInput, type InvoiceSummary } from '#shared/money/invoices/invoices'
import { formatDateTime } from '#shared/platform/format'
import { useWrite } from '../../../lib/queries'
import { Dialog } from '../../../ui/dialog'
import { DialogActions, Form, useSchemaForm } from '../../../ui/form'
import { TextAreaField, TextField } from '../../../ui/inputs'
import { toast } from '../../../ui/states'
import { Recap, type InvoiceProps } from './invoice-summary'

function contents({ creditNote, isOverdue }: InvoiceSummary): string {
  if (creditNote) return `L'avoir n° ${creditNote.number} et la facture sont joints en PDF.`
  return isOverdue
    ? "L'email rappelle l'échéance dépassée, et la facture est jointe en PDF."
    : 'La facture est jointe en PDF.'
}

export function MailDialog({ invoice, onClose }: InvoiceProps): ReactNode {
  const send = useWrite('POST /api/invoices/{id}/mailings')
  const form = useSchemaForm(mailingInput, { to: invoice.clientEmail ?? '', message: '' })
  return (
    <Dialog title="Envoyer au client" onClose={onClose}>
      <Recap invoice={invoice} />
      <p className="muted">
        {contents(invoice)} {invoice.mailedAt && `Dernier envoi le ${formatDateTime(invoice.mailedAt)}.`}
      </p>
      <Form
        form={form}
        failure="Une erreur est survenue lors de l'envoi de la facture"
        actions={
          <DialogActions icon={Send} onCancel={onClose}>
            Envoyer
          </DialogActions>
        }
        onSubmit={async (body) => {
          const { to } = await send({ params: { id: invoice.id }, body })
          toast(`Email envoyé à ${to}`)
          onClose()
        }}
      >
        <TextField name="to" label="Email du client" type="email" autoComplete="off" />
        <TextAreaField name="message" label="Message (facultatif)" />
      </Form>
    </Dialog>
  )
}
