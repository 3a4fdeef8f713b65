import { conflict } from '#platform/errors'
import { sum } from '#shared/platform/money'
import type { EntryRecord } from './model'

/** What an entry brings to one account; negative if it takes from it. */
export const movementOn = ({ lines }: EntryRecord, accountId: string): number =>
  sum(lines.filter(({ account }) => account === accountId).map(({ cents }) => cents))

/** An entry that a bank line vouches for keeps its amount on that account. Without `after`, it is being deleted. */
export function assertStillMatches(before: EntryRecord, after?: EntryRecord): void {
  const isKept = (accountId: string): boolean =>
    after !== undefined && movementOn(after, accountId) === movementOn(before, accountId)
  if (Object.keys(before.bankLines ?? {}).every(isKept)) return
  throw conflict(
    'entry_matched',
    "Cette écriture est rapprochée d'une ligne de relevé. Pour la supprimer, ou changer son montant ou son compte, annulez d'abord ce rapprochement dans les relevés bancaires.",
  )
}
