import { useQuery } from '@tanstack/react-query'
import { useState, type ReactNode } from 'react'
import type { InvoiceDetail, InvoiceInput } from '#shared/money/invoices/invoices'
import { plainDate } from '#shared/platform/fields'
import { parisDate } from '#shared/platform/format'
import { readOptions, useWrite } from '../../../lib/queries'
import { useNow } from '../../../lib/store'
import { Dialog } from '../../../ui/dialog'
import { DialogActions, Form, useSchemaForm } from '../../../ui/form'
import { TextAreaField, TextField } from '../../../ui/inputs'
import { CategoryField } from '../../../ui/money/money-choices'
import { Loaded, toast } from '../../../ui/states'
import { datesFrom, invoiceDraft, toDraft } from './invoice-draft'
import { InvoiceItems } from './invoice-items'

interface Props {
  /** Makes a new draft from the invoice, instead of editing it. */
  copy?: boolean
  onClose: () => void
}

/** Edits or copies the invoice `id`, or makes a new one. */
export function InvoiceDialog({ id, ...props }: Props & { id?: string }): ReactNode {
  const query = useQuery({
    ...readOptions('GET /api/invoices/{id}', { params: { id: id ?? '' } }),
    enabled: id !== undefined,
    // A form must not open on a copy kept from an earlier visit.
    gcTime: 0,
  })
  return (
    <Dialog wide title={id && !props.copy ? 'Modifier le brouillon' : 'Nouvelle facture'} onClose={props.onClose}>
      {id ? (
        <Loaded query={query} failure="Une erreur est survenue lors du chargement de la facture.">
          {(invoice) => <InvoiceForm invoice={invoice} {...props} />}
        </Loaded>
      ) : (
        <InvoiceForm {...props} />
      )}
    </Dialog>
  )
}

function InvoiceForm({ invoice, copy, onClose }: Props & { invoice?: InvoiceDetail }): ReactNode {
  const create = useWrite('POST /api/invoices')
  const replace = useWrite('PUT /api/invoices/{id}')
  const today = parisDate(useNow())
  const [openedVersion] = useState(invoice?.version ?? 0)
  const form = useSchemaForm(invoiceDraft, { ...toDraft(invoice, today), ...(copy && datesFrom(today)) })
  const edited = copy ? undefined : invoice

  async function submit(body: InvoiceInput, { overwrite }: { overwrite: boolean }): Promise<void> {
    if (edited) {
      const version = overwrite ? edited.version : openedVersion
      await replace({ params: { id: edited.id }, body: { ...body, version } })
    } else await create({ body })
    toast("Brouillon enregistré : il reste à l'émettre")
    onClose()
  }

  // The due date follows the date, unless someone has chosen another term.
  const [followsDate, setFollowsDate] = useState(!edited || edited.dueDate === datesFrom(edited.date).dueDate)
  function follow(date: string): void {
    if (!followsDate || !plainDate().safeParse(date).success) return
    form.setValue('dueDate', datesFrom(date).dueDate)
    form.clearErrors('dueDate')
  }

  return (
    <Form
      form={form}
      onSubmit={submit}
      failure={`Une erreur est survenue lors de la ${edited ? 'modification' : 'création'} de la facture`}
      actions={<DialogActions onCancel={onClose}>{edited ? 'Enregistrer' : 'Créer la facture'}</DialogActions>}
    >
      <div className="pair">
        <TextField name="clientName" label="Nom du client" autoComplete="off" />
        <TextField name="clientEmail" label="Email du client (facultatif)" type="email" autoComplete="off" />
      </div>
      <TextAreaField name="clientAddress" label="Adresse du client" rows={2} />
      <div className="pair">
        <TextField name="date" label="Date" type="date" onEdit={follow} hint="De la vente ou de la prestation" />
        <TextField name="dueDate" label="Date d'échéance" type="date" onEdit={() => setFollowsDate(false)} />
        <CategoryField type="income" current={edited && { value: edited.categoryId, label: edited.categoryName }} />
      </div>
      <InvoiceItems />
      <TextAreaField name="notes" label="Notes (facultatif)" rows={2} hint="Imprimées sur la facture" />
    </Form>
  )
}
