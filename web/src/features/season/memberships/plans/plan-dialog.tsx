import type { ReactNode } from 'react'
import { typedEuros } from '#shared/money/money-fields'
import { formatAmount } from '#shared/platform/money'
import { planInput, type ManagedPlan } from '#shared/season/memberships/plans'
import { useWrite } from '../../../../lib/queries'
import { typedLines } from '../../../../lib/typed-lines'
import { toOptions } from '../../../../ui/control'
import { useSchemaForm } from '../../../../ui/form'
import { CheckboxField, SelectField, TextAreaField, TextField } from '../../../../ui/inputs'
import { MoneyField } from '../../../../ui/money/money-field'
import { RecordDialog } from '../../../../ui/record-dialog'
import { CATEGORY_NAMES } from './categories'

const planDraft = planInput.extend({
  priceCents: typedEuros(planInput.shape.priceCents),
  features: typedLines(planInput.shape.features),
})

export function PlanDialog({ plan, onClose }: { plan?: ManagedPlan; onClose: () => void }): ReactNode {
  const create = useWrite('POST /api/plans')
  const replace = useWrite('PUT /api/plans/{id}')
  const form = useSchemaForm(planDraft, {
    name: plan?.name ?? '',
    description: plan?.description ?? '',
    priceCents: plan ? formatAmount(plan.priceCents) : '',
    category: plan?.category ?? 'adult',
    features: plan?.features.join('\n') ?? '',
    active: plan?.active ?? true,
  })

  return (
    <RecordDialog
      title={plan ? 'Modifier le forfait' : 'Nouveau forfait'}
      form={form}
      record={plan}
      create={create}
      replace={replace}
      saved="Forfait enregistré"
      failure="Une erreur est survenue lors de la sauvegarde du forfait"
      onClose={onClose}
    >
      <TextField name="name" label="Nom" />
      <div className="pair">
        <MoneyField
          name="priceCents"
          label="Prix par an"
          hint={plan?.inUse ? 'Les pré-inscriptions déjà reçues gardent leur prix.' : undefined}
        />
        <SelectField name="category" label="Catégorie" options={toOptions(CATEGORY_NAMES)} />
      </div>
      <TextAreaField name="description" label="Description" rows={2} />
      <TextAreaField name="features" label="Avantages" rows={4} hint="Un par ligne." />
      <CheckboxField name="active" label="Actif" hint="Proposé sur le site et à la pré-inscription." />
    </RecordDialog>
  )
}
