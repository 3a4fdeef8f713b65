import type { ReactNode } from 'react'
import { MEANS_LABELS, type CategoryType } from '#shared/accounting-rules'
import { useRead } from '../lib/queries'
import { ErrorBanner } from './banner'
import { SelectField } from './choices'
import { TextField } from './inputs'
import { toOptions, type Option } from './select'

/** The books' categories of one type, as `categoryId`. `current` stays on offer even if the club has hidden it. */
export function CategoryField({ type, current }: { type: CategoryType; current?: Option }): ReactNode {
  const { data, error, refetch } = useRead('GET /api/accounting/categories')
  const options = (data?.items ?? [])
    .filter((category) => category.type === type)
    .map(({ id, name }) => ({ value: id, label: name }))
  if (current && !options.some(({ value }) => value === current.value)) options.push(current)
  return (
    <div className="stack tight">
      <SelectField name="categoryId" label="Catégorie" placeholder="Choisir" options={options} />
      <ErrorBanner
        error={error}
        failure="Une erreur est survenue lors du chargement des catégories."
        onRetry={refetch}
      />
    </div>
  )
}

/** When and how money moved, as `paidOn` and `means`. */
export function PaymentFields({ dateLabel }: { dateLabel: string }): ReactNode {
  return (
    <div className="pair">
      <TextField name="paidOn" label={dateLabel} type="date" />
      <SelectField name="means" label="Moyen de paiement" options={toOptions(MEANS_LABELS)} />
    </div>
  )
}
