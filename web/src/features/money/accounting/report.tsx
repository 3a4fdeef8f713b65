import type { ReactNode } from 'react'
import type { Books } from '#shared/money/accounting/accounting'
import { TAKEN_OVER } from '#shared/money/accounting/accounting-rules'
import { Amounts } from '../../../ui/money/amounts'
import { CategoryChart, MonthChart } from './charts'
import { Totals } from './totals'

export function Report({ books }: { books: Books }): ReactNode {
  const { summary } = books
  return (
    <>
      <Totals summary={summary} />
      <MonthChart months={summary.months} />
      <div className="book-columns">
        <CategoryChart books={books} type="income" title="Recettes par catégorie" />
        <CategoryChart books={books} type="expense" title="Dépenses par catégorie" />
        <section className="card stack tight">
          <h2>Ce que le club possède</h2>
          <Amounts
            rows={[
              ...summary.balances.map(({ name, closingCents }): [string, number] => [name, closingCents]),
              ['Reste à encaisser', summary.receivableCents],
              ...(summary.assetCents === 0 ? [] : [[TAKEN_OVER.pastAssets, summary.assetCents] as [string, number]]),
              ['Reste à payer', -summary.debtCents],
              ['Avoir du club', summary.reservesCents + summary.resultCents],
            ]}
          />
        </section>
        <section className="card stack tight">
          <h2>D'où cela vient</h2>
          <Amounts
            rows={[
              ['Avoir au début de la période', summary.reservesCents],
              ['Recettes', summary.incomeCents],
              ['Dépenses', -summary.expenseCents],
              ['Avoir du club', summary.reservesCents + summary.resultCents],
            ]}
          />
        </section>
      </div>
    </>
  )
}
