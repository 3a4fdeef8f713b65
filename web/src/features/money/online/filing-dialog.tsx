import { useState, type ReactNode } from 'react'
import { useWatch } from 'react-hook-form'
import * as z from 'zod'
import { accountFor } from '#shared/money/accounting/accounting-rules'
import type { Filing, OnlinePaymentView } from '#shared/money/online/online'
import { ONLINE_ACCOUNT } from '#shared/money/online/online-rules'
import { formatDate } from '#shared/platform/format'
import { formatEuros } from '#shared/platform/money'
import { hasCode } from '../../../lib/errors'
import { useList, useRead, useWrite } from '../../../lib/queries'
import { toOptions } from '../../../ui/control'
import { Dialog } from '../../../ui/dialog'
import { DialogActions, Form, useSchemaForm } from '../../../ui/form'
import { CheckboxField, RadioField, SelectField } from '../../../ui/inputs'
import { CategoryField } from '../../../ui/money/money-choices'
import { Banner, ErrorBanner, toast } from '../../../ui/states'

const TARGETS = toOptions({
  categoryId: 'Une recette : un don, un tournoi',
  dueId: "Le paiement d'une somme due",
  counted: "Déjà compté en banque, par un import d'adhérents ou à la main",
  aside: 'À mettre de côté, sans écriture',
})

const draft = z
  .object({
    target: z.enum(['categoryId', 'dueId', 'counted', 'aside']),
    categoryId: z.string(),
    dueId: z.string(),
    isAnother: z.boolean(),
  })
  .superRefine((values, context) => {
    if ((values.target === 'categoryId' || values.target === 'dueId') && !values[values.target])
      context.addIssue({ code: 'custom', path: [values.target], message: 'Faites un choix' })
  })

/** An import enters what was paid by card on the first bank account. */
const filingOf = ({ target, categoryId, dueId, isAnother }: z.output<typeof draft>): Omit<Filing, 'version'> =>
  ({
    categoryId: { categoryId, isAnother },
    dueId: { dueId, isAnother },
    counted: { countedOn: accountFor('card', 'income') },
    aside: { countedOn: ONLINE_ACCOUNT },
  })[target]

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
  const { id, version, keptCents, toFileCents, date, label } = payment
  const file = useWrite('PUT /api/online-payments/{id}/filing')
  const payer = useRead('POST /api/online-payments/{id}/payer/preview', { params: { id } }).data?.name
  const form = useSchemaForm(draft, { target: 'categoryId', categoryId: '', dueId: '', isAnother: false })
  const [isDoubted, setDoubted] = useState(false)
  const target = useWatch({ control: form.control, name: 'target' })
  return (
    <Dialog title="Classer ce paiement" onClose={onClose}>
      <Form
        form={form}
        onSubmit={async (values) => {
          await file({ params: { id }, body: { ...filingOf(values), version } }).catch((error: unknown) => {
            if (hasCode(error, 'maybe_counted')) setDoubted(true)
            throw error
          })
          toast('Paiement classé')
          onClose()
        }}
        failure="Une erreur est survenue lors du classement."
        actions={<DialogActions onCancel={onClose}>Classer</DialogActions>}
      >
        <p>
          <strong>{formatEuros(keptCents)}</strong> payés le {formatDate(date)}
          {payer && ` par ${payer}`}, sur le formulaire « {label} ».
          {toFileCents < keptCents &&
            ` Un import d'adhérents en a compté ${formatEuros(keptCents - toFileCents)} : il reste ${formatEuros(toFileCents)} à classer.`}
        </p>
        {payment.isReopened && (
          <Banner kind="warning">
            <p>
              Ce paiement était classé, mais une cotisation qui lui ressemble a été saisie ou annulée depuis. Si une
              cotisation compte déjà cette somme, choisissez « Déjà compté en banque ».
            </p>
          </Banner>
        )}
        <RadioField name="target" label="Ce paiement est" options={TARGETS} />
        {target === 'categoryId' && <CategoryField type="income" />}
        {target === 'dueId' && <DueField />}
        {target === 'counted' && (
          <p className="muted small">
            Les recettes ne changent pas. La somme passe de la banque au compte HelloAsso, jusqu'à son versement.
          </p>
        )}
        {target === 'aside' && (
          <p className="muted small">
            Pour une somme déjà saisie sur le compte HelloAsso, ou qui va être remboursée. Sinon, elle manquera à ce
            compte lors du versement.
          </p>
        )}
        {isDoubted && target.endsWith('Id') && (
          <CheckboxField name="isAnother" label="C'est un autre paiement que ceux déjà comptés" />
        )}
      </Form>
    </Dialog>
  )
}
