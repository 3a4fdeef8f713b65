import type { ReactNode } from 'react'
import { MEANS_LABELS, type CategoryType } from '#shared/money/accounting/accounting-rules'
import { partOf, useRead, type Loadable } from '../../lib/queries'
import { namedOptions, toOptions, type Option } from '../control'
import { SelectField, TextField } from '../inputs'
import { ErrorBanner } from '../states'

interface ChoiceProps {
  query: Loadable<{ id: string; name: string }[]>
  /** Stays on offer even if the club has hidden it. */
  current?: Option
}

/** The books' categories of one type, as `categoryId`. */
export function CategoryField({ type, current }: { type: CategoryType; current?: Option }): ReactNode {
  const query = useRead('GET /api/accounting/categories')
  return (
    <CategoryChoice
      query={partOf(query, ({ items }) => items.filter((each) => each.type === type))}
      current={current}
    />
  )
}

export function CategoryChoice({ query: { data = [], error, refetch }, current }: ChoiceProps): ReactNode {
  const options = namedOptions(data)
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
