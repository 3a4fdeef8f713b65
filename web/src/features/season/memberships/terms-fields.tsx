import type { ReactNode } from 'react'
import { useWatch } from 'react-hook-form'
import { Link } from 'react-router-dom'
import { formatEuros } from '#shared/platform/money'
import { ADMIN_PATHS } from '#shared/platform/paths'
import type { Plan } from '#shared/season/memberships/plans'
import { useHolds } from '../../../lib/me'
import { SelectField, TextField } from '../../../ui/inputs'
import { MoneyField } from '../../../ui/money/money-field'
import { Banner } from '../../../ui/states'

export type Priced = Pick<Plan, 'id' | 'name' | 'priceCents'>

/** The plans on offer; one already agreed comes first, at its own price. */
export function offered(plans: Plan[], agreed?: { planId: string; planName: string; priceCents: number }): Priced[] {
  if (!agreed) return plans
  const { planId: id, planName: name, priceCents } = agreed
  return [{ id, name, priceCents }, ...plans.filter((plan) => plan.id !== id)]
}

export function NoPlan(): ReactNode {
  const isAdmin = useHolds('admin')
  return (
    <Banner kind="info">
      <p>
        Une adhésion demande un forfait :{' '}
        {isAdmin ? <Link to={ADMIN_PATHS.plans}>créez-en un</Link> : 'un administrateur peut en créer un'}.
      </p>
    </Banner>
  )
}

export function PlanField({ name: path, plans }: { name: string; plans: Priced[] }): ReactNode {
  const options = plans.map(({ id, name, priceCents }) => ({ value: id, label: `${name}, ${formatEuros(priceCents)}` }))
  return <SelectField name={path} label="Forfait" placeholder="Choisir" options={options} />
}

/** A plan and a discount, under `path`. */
export function TermsFields({ path, plans }: { path: string; plans: Priced[] }): ReactNode {
  const discount = useWatch({ name: `${path}.discount` }) as string
  return (
    <div className="pair">
      <PlanField name={`${path}.planId`} plans={plans} />
      <MoneyField name={`${path}.discount`} label="Remise" />
      {discount && <TextField name={`${path}.reason`} label="Motif de la remise" placeholder="Deuxième enfant" />}
    </div>
  )
}
