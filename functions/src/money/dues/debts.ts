import { conflict } from '#platform/errors'
import { optimistically, transact, type Write } from '#platform/writes'
import type { DebtChoice } from '#shared/money/dues/dues-rules'
import { parisDate } from '#shared/platform/format'
import { formatEuros, sum } from '#shared/platform/money'
import { book, unlessRefused } from './books'
import { isReservation, owedCents, type Due } from './model'
import { tell, type DueOwner } from './owners'
import { findDues, getDue, openDuesOf, saveDue } from './store'
import { debtorsOf, nameOf } from './views'

// What becomes of the dues of someone who is erased. A reservation is cancelled by its shop.

const isDebt = (due: Due): boolean => owedCents(due) > 0 && !isReservation(due)

/** Goes with the erasure. A debt that is kept keeps its debtor's name, and so does money that is theirs to get back. */
export async function decideDebts(memberIds: string[], choice: DebtChoice | undefined): Promise<Write[]> {
  const dues = await findDues((await openDuesOf(memberIds)).map(({ id }) => id))
  const [debtors, debts] = [await debtorsOf(dues), dues.filter(isDebt)]
  if (debts.length > 0 && !choice) {
    const each = debts.map((due) => `${due.label}, ${nameOf(due, debtors)}`)
    throw conflict(
      'has_debt',
      `Il reste ${formatEuros(sum(debts.map(owedCents)))} à payer (${each.join(' ; ')}). Indiquez ce que devient cette dette.`,
    )
  }
  const named = dues.filter((due) => owedCents(due) < 0 || (choice === 'keep' && isDebt(due)))
  return named.map((due) => saveDue({ ...due, name: nameOf(due, debtors) }))
}

/** Follows the erasure. While the books take no entry, the debt stays in the list for the treasurer. */
export async function writeOffDebts(owners: DueOwner[], memberId: string, now: Date): Promise<void> {
  for (const { id } of await openDuesOf([memberId]))
    await optimistically(async () => {
      const due = await getDue(id)
      if (due.name || !isDebt(due)) return
      const booked = await unlessRefused(book({ date: parisDate(now), dues: [due], writesOff: true }, now))
      if (booked) await transact(await tell(owners, booked))
    })
}
