import type { Cast } from '#server/people/cast'
import { CATEGORY_IDS } from '#shared/money/accounting/accounting-rules'
import { parisDate } from '#shared/platform/format'
import { addDays } from '#shared/platform/time'
import { createEntry } from '../../accounting/fixtures'
import { bankCheques } from './fixtures'

const CHEQUES: [drawer: string, bank: string, inDays: number][] = [
  ['Inès Dégagé', 'Banque du Filet', 0],
  ['Karim Revers', 'Crédit des Plumes', 0],
  ['Élodie Cordage', 'Banque du Filet', 0],
  ['Yann Grip', 'Caisse du Volant', 0],
  ['Sofia Tamis', 'Crédit des Plumes', 45],
]

export const rank = 140

/** Two cheques on a slip, two due and one to keep. */
export async function seed({ treasurer }: Cast): Promise<void> {
  const today = parisDate(new Date())
  const entries = []
  for (const [index, [drawer, bank, inDays]] of CHEQUES.entries()) {
    const cheque = { drawer, bank, number: `000${4210 + index * 137}`, cashOn: addDays(today, inDays) }
    const course = { categoryId: CATEGORY_IDS.services, description: 'Stage adultes', amountCents: 4500 }
    entries.push(await createEntry(treasurer, { startDate: today }, { ...course, means: 'cheque', cheque }))
  }
  await bankCheques(treasurer, entries.slice(0, 2))
}
