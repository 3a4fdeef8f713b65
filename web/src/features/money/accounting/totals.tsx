import type { ReactNode } from 'react'
import type { Summary } from '#shared/money/accounting/accounting'
import { formatEuros, sum } from '#shared/platform/money'

export function Totals({ summary }: { summary: Summary }): ReactNode {
  const figures = [
    { label: 'Recettes', cents: summary.incomeCents },
    { label: 'Dépenses', cents: summary.expenseCents },
    { label: 'Résultat', cents: summary.resultCents, tone: summary.resultCents < 0 ? 'red' : 'green' },
    { label: 'Trésorerie', cents: sum(summary.balances.map(({ closingCents }) => closingCents)) },
  ]
  return (
    <dl className="book-totals">
      {figures.map(({ label, cents, tone }) => (
        <div key={label} className="card" data-tone={tone}>
          <dt className="muted small">{label}</dt>
          <dd>{formatEuros(cents)}</dd>
        </div>
      ))}
    </dl>
  )
}
