import { sum } from '#shared/money'
import type { Gap } from '#shared/statements'
import { movementOn } from '../accounting/matched'
import type { EntryRecord } from '../accounting/model'
import { total, type Statement } from '../accounting/statement'
import { leftOf, type BankLine, type StoredBalance } from './model'
import { dateOfLine } from './store'

/**
 * Compares the two balances on the bank's day, and says what is on one side only by then. An entry older than the
 * first of `lines` is taken to have reached the bank before the imports began, unless it is `proposed` for one.
 */
export function gapOf(
  { accountId, date, amountCents: bankCents }: StoredBalance,
  statement: Statement,
  lines: BankLine[],
  entries: EntryRecord[],
  proposed: Set<string>,
): Gap {
  const moved = (some: EntryRecord[]): number => sum(some.map((entry) => movementOn(entry, accountId)))
  const carried = total(statement.carried.filter(({ account }) => account === accountId))
  const booksCents = carried + moved(statement.entries.filter((entry) => entry.date <= date))

  const clearedOn = ({ bankLines }: EntryRecord): string | undefined =>
    bankLines?.[accountId] && dateOfLine(bankLines[accountId])
  const firstDay = lines[0]?.date ?? '9'
  const early = entries.filter((entry) => {
    const cleared = clearedOn(entry)
    const isAwaited = cleared ? cleared > date : entry.date >= firstDay || proposed.has(entry.id)
    return entry.kind !== 'opening' && entry.date <= date && isAwaited
  })
  const late = entries.filter((entry) => entry.date > date && (clearedOn(entry) ?? '9') <= date)
  const unbooked = lines.filter((line) => line.status === 'unmatched' && line.date <= date)

  const gapCents = bankCents - booksCents
  const notInBooksCents = sum(unbooked.map(leftOf)) + moved(late)
  const notAtBankCents = 0 - moved(early)
  const unexplainedCents = gapCents - notInBooksCents - notAtBankCents
  return { date, bankCents, booksCents, gapCents, notInBooksCents, notAtBankCents, unexplainedCents }
}
