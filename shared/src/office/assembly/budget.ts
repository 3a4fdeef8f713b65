import type { CategoryType } from '../../money/accounting/accounting-rules'
import { formatEuros, sum } from '../../platform/money'
import type { BudgetLine } from './assembly'

export type Figures = Pick<BudgetLine, 'budgetCents' | 'actualCents' | 'previousCents'>

export const SIDES: Record<CategoryType, string> = { income: 'Recettes', expense: 'Dépenses' }

export const hasFigure = ({ budgetCents, actualCents, previousCents }: Figures): boolean =>
  budgetCents !== 0 || actualCents !== 0 || previousCents !== 0

const each = (figure: (key: keyof Figures) => number): Figures => ({
  budgetCents: figure('budgetCents'),
  actualCents: figure('actualCents'),
  previousCents: figure('previousCents'),
})

export const totalOf = (lines: BudgetLine[], side: CategoryType): Figures =>
  each((key) => sum(lines.map((line) => (line.type === side ? line[key] : 0))))

export const resultOf = (lines: BudgetLine[]): Figures =>
  each((key) => totalOf(lines, 'income')[key] - totalOf(lines, 'expense')[key])

/** `+12,50 €` */
export const formatGap = (cents: number): string => `${cents > 0 ? '+' : ''}${formatEuros(cents)}`
