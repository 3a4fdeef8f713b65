import type { CategoryType } from '#shared/accounting-rules'
import { checkChoice } from './double-entry'
import { readLedger } from './store'

/** For what is typed now and posted later: a draft invoice, a claim. */
export async function assertCategory(id: string, type: CategoryType): Promise<void> {
  checkChoice(await readLedger(), id, type)
}

export async function categoryNames(): Promise<(id: string) => string> {
  const { categories } = await readLedger()
  return (id) => categories.find((each) => each.id === id)?.name ?? ''
}
