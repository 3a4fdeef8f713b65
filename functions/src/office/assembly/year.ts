import {
  getBudget,
  readStatement,
  summarise,
  type Budget,
  type Ledger,
  type PeriodRecord,
  type Statement,
} from '#money/public'
import { byId } from '#platform/lists'
import type { Summary } from '#shared/money/accounting/accounting'
import type { BudgetLine } from '#shared/office/assembly/assembly'

export interface Books extends Statement {
  summary: Summary
}

/** A period between its neighbours. */
export interface Year extends Books {
  previous?: Books
  next?: PeriodRecord
  budget: Budget
  /** Every category, largest first. */
  lines: BudgetLine[]
}

async function readBooks(ledger: Ledger, period: PeriodRecord): Promise<Books> {
  const statement = await readStatement(ledger, period)
  return { ...statement, summary: summarise(statement) }
}

const weight = (line: BudgetLine): number => Math.max(line.budgetCents, line.actualCents, line.previousCents)

export async function readYear(ledger: Ledger, period: PeriodRecord): Promise<Year> {
  const index = ledger.periods.indexOf(period)
  const earlier = ledger.periods[index - 1]
  const [books, previous, budget] = await Promise.all([
    readBooks(ledger, period),
    earlier && readBooks(ledger, earlier),
    getBudget(period.id),
  ])
  const amount = (of: Books | undefined, id: string): number =>
    of?.summary.categories.find((each) => each.id === id)?.amountCents ?? 0
  // A closed period keeps the names that it had.
  const lines = [...byId([...ledger.categories, ...books.chart.categories]).values()]
    .map(({ id, name, type, archived }) => ({
      id,
      name,
      type,
      archived,
      budgetCents: budget.cents[id] ?? 0,
      actualCents: amount(books, id),
      previousCents: amount(previous, id),
    }))
    .toSorted((a, b) => weight(b) - weight(a))
  return { ...books, previous, next: ledger.periods[index + 1], budget, lines }
}
