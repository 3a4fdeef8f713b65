import type { ReactNode } from 'react'
import { useWatch } from 'react-hook-form'
import { formatEuros } from '#shared/money'
import type { Plan } from '#shared/plans'
import { SelectField } from '../../ui/choices'
import { TextField } from '../../ui/inputs'
import { MoneyField } from '../../ui/money-field'

export type Priced = Pick<Plan, 'id' | 'name' | 'priceCents'>

/** The plans on offer; one already agreed comes first, at its own price. */
export function offered(plans: Plan[], agreed?: { planId: string; planName: string; priceCents: number }): Priced[] {
  if (!agreed) return plans
  const { planId: id, planName: name, priceCents } = agreed
  return [{ id, name, priceCents }, ...plans.filter((plan) => plan.id !== id)]
}

/** A plan and a discount, under `path`. */
export function TermsFields({ path, plans }: { path: string; plans: Priced[] }): ReactNode {
  const discount = useWatch({ name: `${path}.discount` }) as string
  const options = plans.map(({ id, name, priceCents }) => ({ value: id, label: `${name}, ${formatEuros(priceCents)}` }))
  return (
    <div className="pair">
      <SelectField name={`${path}.planId`} label="Forfait" placeholder="Choisir" options={options} />
      <MoneyField name={`${path}.discount`} label="Remise" />
      {discount && <TextField name={`${path}.reason`} label="Motif de la remise" placeholder="Deuxième enfant" />}
    </div>
  )
}
