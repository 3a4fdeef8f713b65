import { useState, type ReactNode } from 'react'
import { formatAmount } from '#shared/money'
import { typedEuros } from '#shared/money-fields'
import { planInput, type ManagedPlan, type PlanInput } from '#shared/plans'
import { useWrite } from '../../lib/queries'
import { typedLines } from '../../lib/typed-lines'
import { CheckboxField, SelectField } from '../../ui/choices'
import { Dialog } from '../../ui/dialog'
import { DialogActions, Form, useSchemaForm } from '../../ui/form'
import { TextAreaField, TextField } from '../../ui/inputs'
import { MoneyField } from '../../ui/money-field'
import { toOptions } from '../../ui/select'
import { toast } from '../../ui/toast'
import { CATEGORY_NAMES } from './categories'

const planDraft = planInput.extend({
  priceCents: typedEuros(planInput.shape.priceCents),
  features: typedLines(planInput.shape.features),
})

export function PlanDialog({ plan, onClose }: { plan?: ManagedPlan; onClose: () => void }): ReactNode {
  const create = useWrite('POST /api/plans')
  const replace = useWrite('PUT /api/plans/{id}')
  const [opened] = useState(plan)
  const form = useSchemaForm(planDraft, {
    name: plan?.name ?? '',
    description: plan?.description ?? '',
    priceCents: plan ? formatAmount(plan.priceCents) : '',
    category: plan?.category ?? 'adult',
    features: plan?.features.join('\n') ?? '',
    active: plan?.active ?? true,
  })

  async function submit(body: PlanInput, { overwrite }: { overwrite: boolean }): Promise<void> {
    const base = (overwrite && plan) || opened
    await (base ? replace({ params: { id: base.id }, body: { ...body, version: base.version } }) : create({ body }))
    toast('Forfait enregistré')
    onClose()
  }

  return (
    <Dialog title={opened ? 'Modifier le forfait' : 'Nouveau forfait'} onClose={onClose}>
      <Form
        form={form}
        onSubmit={submit}
        failure="Une erreur est survenue lors de la sauvegarde du forfait"
        actions={<DialogActions onCancel={onClose}>Enregistrer</DialogActions>}
      >
        <TextField name="name" label="Nom" />
        <div className="pair">
          <MoneyField
            name="priceCents"
            label="Prix par an"
            hint={opened?.inUse ? 'Les pré-inscriptions déjà reçues gardent leur prix.' : undefined}
          />
          <SelectField name="category" label="Catégorie" options={toOptions(CATEGORY_NAMES)} />
        </div>
        <TextAreaField name="description" label="Description" rows={2} />
        <TextAreaField name="features" label="Avantages" rows={4} hint="Un par ligne." />
        <CheckboxField name="active" label="Actif" hint="Proposé sur le site et à la pré-inscription." />
      </Form>
    </Dialog>
  )
}
