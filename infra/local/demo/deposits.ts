import { CATEGORY_IDS } from '#shared/accounting-rules'
import { parisDate } from '#shared/format'
import { addDays } from '#shared/time'
import { createEntry } from '../testing/accounting'
import { bankCheques } from '../testing/deposits'
import type { Cast } from './people'

const CHEQUES: [drawer: string, bank: string, inDays: number][] = [
  ['Inès Dégagé', 'Banque du Filet', 0],
  ['Karim Revers', 'Crédit des Plumes', 0],
  ['Élodie Cordage', 'Banque du Filet', 0],
  ['Yann Grip', 'Caisse du Volant', 0],
  ['Sofia Tamis', 'Crédit des Plumes', 45],
]

/** Two cheques on a slip, two due and one to keep. */
export async function seedDeposits({ treasurer }: Cast): Promise<void> {
  const today = parisDate(new Date())
  const entries = []
  for (const [index, [drawer, bank, inDays]] of CHEQUES.entries()) {
    const cheque = { drawer, bank, number: `000${4210 + index * 137}`, cashOn: addDays(today, inDays) }
    const course = { categoryId: CATEGORY_IDS.services, description: 'Stage adultes', amountCents: 4500 }
    entries.push(await createEntry(treasurer, { startDate: today }, { ...course, means: 'cheque', cheque }))
  }
  await bankCheques(treasurer, entries.slice(0, 2))
}
