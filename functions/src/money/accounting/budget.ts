import { invalid, staleVersion } from '#platform/errors'
import { get, type Key } from '#platform/table'
import { putNext, remove, type Write } from '#platform/writes'
import type { BudgetInput } from '#shared/money/accounting/accounting'
import type { Ledger } from './model'
import { periodIn } from './store'

export interface Budget {
  /** By category id. */
  cents: Record<string, number>
  version: number
}

const budgetKey = (periodId: string): Key => ({ pk: `BUDGET#${periodId}`, sk: 'BUDGET' })

export const getBudget = async (periodId: string): Promise<Budget> =>
  (await get(budgetKey(periodId))) ?? { cents: {}, version: 0 }

export const removeBudget = (periodId: string): Write => remove(budgetKey(periodId))

/** A budget is no part of the books, so a closed period takes one too. */
export function saveBudget(ledger: Ledger, id: string, { lines, version }: BudgetInput): Write {
  const periodId = periodIn(ledger, id).id
  for (const [index, { categoryId }] of lines.entries()) {
    const field = `lines.${index}.categoryId`
    const category = ledger.categories.find((each) => each.id === categoryId)
    if (!category) throw invalid({ [field]: "Cette catégorie n'existe pas" })
    if (lines.findIndex((line) => line.categoryId === categoryId) < index)
      throw invalid({ [field]: `« ${category.name} » figure deux fois` })
  }
  const planned = lines.filter(({ amountCents }) => amountCents > 0)
  const cents = Object.fromEntries(planned.map(({ categoryId, amountCents }) => [categoryId, amountCents]))
  return putNext({ ...budgetKey(periodId), entity: 'budget', periodId, cents }, version, staleVersion)
}
