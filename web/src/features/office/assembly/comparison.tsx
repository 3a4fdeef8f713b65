import type { ReactNode } from 'react'
import type { CategoryType } from '#shared/money/accounting/accounting-rules'
import type { Assembly } from '#shared/office/assembly/assembly'
import { formatGap, hasFigure, resultOf, SIDES, totalOf, type Figures } from '#shared/office/assembly/budget'
import { formatEuros } from '#shared/platform/money'

type Props = Pick<Assembly, 'lines' | 'previous'> & { hasBudget: boolean }

function Progress({ actualCents, budgetCents, side }: Figures & { side: CategoryType }): ReactNode {
  const isOver = actualCents > budgetCents
  const share = isOver ? 1 : Math.max(actualCents, 0) / (budgetCents || 1)
  return (
    <div className="budget-bar" data-tone={side === 'income' ? 'green' : isOver ? 'red' : 'blue'} aria-hidden>
      <div style={{ width: `${100 * share}%` }} />
    </div>
  )
}

export function Comparison({ lines, previous, hasBudget }: Props): ReactNode {
  const details = ({ actualCents, budgetCents, previousCents }: Figures): ReactNode => (
    <p className="row spread muted small">
      {hasBudget && (
        <span>
          Budget {formatEuros(budgetCents)} · écart {formatGap(actualCents - budgetCents)}
        </span>
      )}
      {previous && <span>Précédent {formatEuros(previousCents)}</span>}
    </p>
  )
  const amount = (name: ReactNode, { actualCents }: Figures): ReactNode => (
    <div className="budget-line">
      {name}
      <strong>{formatEuros(actualCents)}</strong>
    </div>
  )
  const side = (type: CategoryType): ReactNode => (
    <section className="card stack" aria-label={SIDES[type]}>
      <header>
        {amount(<h3>{SIDES[type]}</h3>, totalOf(lines, type))}
        {details(totalOf(lines, type))}
      </header>
      <ul className="budget-lines">
        {lines
          .filter((line) => line.type === type && hasFigure(line))
          .map((line) => (
            <li key={line.id}>
              {amount(<span>{line.name}</span>, line)}
              {hasBudget && <Progress {...line} side={type} />}
              {details(line)}
            </li>
          ))}
      </ul>
    </section>
  )

  return (
    <>
      <section className="card" aria-label="Résultat">
        {amount(<h3>Résultat</h3>, resultOf(lines))}
        {details(resultOf(lines))}
      </section>
      <div className="budget-sides">
        {side('income')}
        {side('expense')}
      </div>
    </>
  )
}
