import type { ReactNode } from 'react'
import * as z from 'zod'
import { typedEuros } from '#shared/money/money-fields'
import { plainDate } from '#shared/platform/fields'
import { formatAmount } from '#shared/platform/money'
import { planInput, type ManagedPlan } from '#shared/season/memberships/plans'
import { useRead, useWrite } from '../../../../lib/queries'
import { typedLines } from '../../../../lib/typed-lines'
import { Checkbox, toOptions } from '../../../../ui/control'
import { useField } from '../../../../ui/field'
import { useSchemaForm } from '../../../../ui/form'
import { CheckboxField, NumberField, SelectField, TextAreaField, TextField } from '../../../../ui/inputs'
import { MoneyField } from '../../../../ui/money/money-field'
import { RecordDialog } from '../../../../ui/record-dialog'
import { Loaded } from '../../../../ui/states'
import { CATEGORY_NAMES } from './categories'

const age = z
  .union([z.number(), z.literal('')])
  .transform((typed) => (typed === '' ? null : typed))
  .pipe(planInput.shape.minAge.unwrap())
const price = typedEuros(planInput.shape.priceCents)

const midSeason = z
  .object({ from: z.string(), priceCents: z.string() })
  .transform((typed) => (typed.from || typed.priceCents.trim() ? typed : null))
  .pipe(z.object({ from: plainDate(), priceCents: price }).nullable())

const planDraft = planInput.extend({
  priceCents: price,
  features: typedLines(planInput.shape.features),
  minAge: age,
  maxAge: age,
  midSeason,
})

function GroupsField(): ReactNode {
  const query = useRead('GET /api/groups', { query: {} })
  const { value, set, control, notes } = useField<string[]>({
    name: 'groupIds',
    hint: "L'inscription demande alors l'un de ces groupes. Sinon, elle propose tous ceux de l'âge, sans obligation.",
  })
  return (
    <Loaded query={query} failure="Une erreur est survenue lors du chargement des groupes.">
      {({ items }) => {
        const groups = items.filter(({ mode }) => mode === 'season')
        const toggle = (changed: string, isOn: boolean): void =>
          set(groups.flatMap(({ id }) => ((id === changed ? isOn : value.includes(id)) ? id : [])))
        return (
          groups.length > 0 && (
            <fieldset className="field" aria-describedby={control['aria-describedby']}>
              <legend>Groupes de ce forfait</legend>
              {groups.map(({ id, name }) => (
                <Checkbox key={id} checked={value.includes(id)} onChange={(isOn) => toggle(id, isOn)}>
                  {name}
                </Checkbox>
              ))}
              {notes}
            </fieldset>
          )
        )
      }}
    </Loaded>
  )
}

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
    minAge: plan?.minAge ?? '',
    maxAge: plan?.maxAge ?? '',
    groupIds: plan?.groupIds ?? [],
    midSeason: {
      from: plan?.midSeason?.from ?? '',
      priceCents: plan?.midSeason ? formatAmount(plan.midSeason.priceCents) : '',
    },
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
      <div className="pair">
        <MoneyField name="midSeason.priceCents" label="Prix de mi-saison" hint="Facultatif." />
        <TextField
          name="midSeason.from"
          label="À partir du"
          type="date"
          hint="Pour la saison de cette date seulement."
        />
        <NumberField name="minAge" label="Âge minimum" min={1} hint="Au 31 décembre de la saison." />
        <NumberField name="maxAge" label="Âge maximum" min={1} />
      </div>
      <GroupsField />
      <TextAreaField name="description" label="Description" rows={2} />
      <TextAreaField name="features" label="Avantages" rows={4} hint="Un par ligne." />
      <CheckboxField name="active" label="Actif" hint="Proposé sur le site et à la pré-inscription." />
    </RecordDialog>
  )
}
