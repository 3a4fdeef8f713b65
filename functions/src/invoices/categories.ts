import { invalid } from '#core/errors'
import { CATEGORY_TYPES, type CategoryType } from '#shared/accounting'
import { readLedger } from '../accounting/store'

/** For what is typed now and posted later: a draft invoice, a claim. */
export async function assertCategory(id: string, type: CategoryType): Promise<void> {
  const category = (await readLedger()).categories.find((each) => each.id === id)
  if (!category) throw invalid({ categoryId: "Cette catégorie n'existe pas" })
  if (category.type !== type)
    throw invalid({
      categoryId: `« ${category.name} » n'est pas une catégorie de ${CATEGORY_TYPES[type].toLowerCase()}`,
    })
  if (category.archived) throw invalid({ categoryId: `La catégorie « ${category.name} » n'est plus utilisée` })
}

export async function categoryNames(): Promise<(id: string) => string> {
  const { categories } = await readLedger()
  return (id) => categories.find((each) => each.id === id)?.name ?? ''
}
