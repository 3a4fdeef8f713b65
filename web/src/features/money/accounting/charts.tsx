import type { ReactNode } from 'react'
import { Link } from 'react-router-dom'
import type { Books, Summary } from '#shared/money/accounting/accounting'
import type { CategoryType } from '#shared/money/accounting/accounting-rules'
import { formatYearMonth } from '#shared/money/accounting/periods'
import { capitalize, formatMonth } from '#shared/platform/format'
import { formatEuros } from '#shared/platform/money'
import { ADMIN_PATHS } from '#shared/platform/paths'
import './charts.css'

const HEIGHT = { top: 22, plot: 170, labels: 24 }

/** The smallest of 1, 2, 4, 6, 8, 10 times a power of ten that holds `cents`, so that its half is round too. */
function roundUp(cents: number): number {
  const power = 10 ** Math.floor(Math.log10(cents))
  return ([1, 2, 4, 6, 8].find((step) => step * power >= cents) ?? 10) * power
}

/** Widths are percentages, so the text keeps its size on a phone. */
export function MonthChart({ months }: Pick<Summary, 'months'>): ReactNode {
  const top = roundUp(Math.max(10_000, ...months.flatMap((each) => [each.incomeCents, each.expenseCents])))
  const yOf = (cents: number): number => HEIGHT.top + HEIGHT.plot * (1 - Math.max(cents, 0) / top)
  const across = (column: number): string => `${(100 * column) / months.length}%`
  const bar = (type: CategoryType, column: number, cents: number, month: string): ReactNode => (
    <rect data-flow={type} x={across(column)} width={across(0.36)} y={yOf(cents)} height={yOf(0) - yOf(cents)} rx={3}>
      <title>{`${formatYearMonth(month)} : ${formatEuros(cents)}`}</title>
    </rect>
  )

  return (
    <section className="card stack">
      <div className="row spread">
        <h2>Par mois</h2>
        <p className="row small">
          <span className="chart-key" data-flow="income">
            Recettes
          </span>
          <span className="chart-key" data-flow="expense">
            Dépenses
          </span>
        </p>
      </div>
      <svg
        className="month-chart"
        height={HEIGHT.top + HEIGHT.plot + HEIGHT.labels}
        role="img"
        aria-label="Recettes et dépenses par mois. Le tableau qui suit donne les chiffres."
      >
        {[0, top / 2, top].map((cents) => (
          <line key={cents} x2="100%" y1={yOf(cents)} y2={yOf(cents)} />
        ))}
        {months.map(({ month, incomeCents, expenseCents }, index) => (
          <g key={month}>
            {bar('income', index + 0.12, incomeCents, month)}
            {bar('expense', index + 0.52, expenseCents, month)}
            <text x={across(index + 0.5)} y={yOf(0) + 18} textAnchor="middle">
              <tspan>{capitalize(formatMonth(month)).charAt(0)}</tspan>
              {months.length <= 12 && <tspan className="month-rest">{formatMonth(month).slice(1)}</tspan>}
            </text>
          </g>
        ))}
        {[top / 2, top].map((cents) => (
          <text key={cents} x="100%" y={yOf(cents) - 6} textAnchor="end">
            {formatEuros(cents).replace(',00', '')}
          </text>
        ))}
      </svg>
      <details className="numbers">
        <summary>Voir les chiffres</summary>
        <table>
          <thead>
            <tr>
              <th>Mois</th>
              <th>Recettes</th>
              <th>Dépenses</th>
            </tr>
          </thead>
          <tbody>
            {months.map(({ month, incomeCents, expenseCents }) => (
              <tr key={month}>
                <th scope="row">{capitalize(formatYearMonth(month))}</th>
                <td>{formatEuros(incomeCents)}</td>
                <td>{formatEuros(expenseCents)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </details>
    </section>
  )
}

/** Each bar leads to its entries. */
export function CategoryChart({ books, type, title }: { books: Books; type: CategoryType; title: string }): ReactNode {
  const rows = books.summary.categories.filter((category) => category.type === type)
  const largest = Math.max(1, ...rows.map(({ amountCents }) => amountCents))
  return (
    <section className="card stack tight">
      <h2>{title}</h2>
      {rows.length === 0 && <p className="muted">Rien pour l'instant.</p>}
      <ul>
        {rows.map(({ id, name, amountCents }) => (
          <li key={id}>
            <Link className="category-bar" to={`${ADMIN_PATHS.accounting}?period=${books.period.id}&category=${id}`}>
              <span>{name}</span>
              <strong>{formatEuros(amountCents)}</strong>
              <svg height={8} aria-hidden>
                <rect data-flow={type} width={`${(100 * Math.max(amountCents, 0)) / largest}%`} height={8} rx={4} />
              </svg>
            </Link>
          </li>
        ))}
      </ul>
    </section>
  )
}
