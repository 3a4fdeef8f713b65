import type { ReactNode } from 'react'
import { useWatch } from 'react-hook-form'
import * as z from 'zod'
import type { OnlinePaymentView } from '#shared/money/online/online'
import { formatDate } from '#shared/platform/format'
import { formatEuros } from '#shared/platform/money'
import { useList, useRead, useWrite } from '../../../lib/queries'
import { toOptions } from '../../../ui/control'
import { Dialog } from '../../../ui/dialog'
import { DialogActions, Form, useSchemaForm } from '../../../ui/form'
import { RadioField, SelectField } from '../../../ui/inputs'
import { CategoryField } from '../../../ui/money/money-choices'
import { ErrorBanner, toast } from '../../../ui/states'

const TARGETS = toOptions({ categoryId: 'Une recette : un don, un tournoi', dueId: "Le paiement d'une somme due" })

const draft = z
  .object({ target: z.enum(['categoryId', 'dueId']), categoryId: z.string(), dueId: z.string() })
  .superRefine((values, context) => {
    if (!values[values.target]) context.addIssue({ code: 'custom', path: [values.target], message: 'Faites un choix' })
  })

function DueField(): ReactNode {
  const { data = [], error, refetch } = useList('GET /api/dues', { query: {} })
  const options = data
    .filter(({ dueCents }) => dueCents > 0)
    .map(({ id, name, label, dueCents }) => ({ value: id, label: `${name}, ${label} : ${formatEuros(dueCents)}` }))
    .sort((a, b) => a.label.localeCompare(b.label, 'fr'))
  return (
    <>
      <SelectField name="dueId" label="Somme due" placeholder="Choisir" options={options} />
      <ErrorBanner
        error={error}
        failure="Une erreur est survenue lors du chargement des sommes dues."
        onRetry={refetch}
      />
    </>
  )
}

export function FilingDialog({ payment, onClose }: { payment: OnlinePaymentView; onClose: () => void }): ReactNode {
  const { id, version, keptCents, date, label } = payment
  const file = useWrite('PUT /api/online-payments/{id}/filing')
  const payer = useRead('POST /api/online-payments/{id}/payer/preview', { params: { id } }).data?.name
  const form = useSchemaForm(draft, { target: 'categoryId', categoryId: '', dueId: '' })
  const target = useWatch({ control: form.control, name: 'target' })
  return (
    <Dialog title="Classer ce paiement" onClose={onClose}>
      <Form
        form={form}
        onSubmit={async (values) => {
          await file({ params: { id }, body: { [values.target]: values[values.target], version } })
          toast('Paiement classé')
          onClose()
        }}
        failure="Une erreur est survenue lors du classement."
        actions={<DialogActions onCancel={onClose}>Classer</DialogActions>}
      >
        <p>
          <strong>{formatEuros(keptCents)}</strong> payés le {formatDate(date)}
          {payer && ` par ${payer}`}, sur le formulaire « {label} ».
        </p>
        <RadioField name="target" label="Ce paiement est" options={TARGETS} />
        {target === 'dueId' ? <DueField /> : <CategoryField type="income" />}
      </Form>
    </Dialog>
  )
}
