import { byId } from '#platform/lists'
import { movementOn } from '../accounting/matched'
import type { EntryRecord, Ledger } from '../accounting/model'
import { reversalsIn } from '../accounting/store'
import { isOfDue } from '../dues/source'

export const isOpenOn = (entry: EntryRecord, accountId: string): boolean =>
  entry.kind !== 'opening' && movementOn(entry, accountId) !== 0 && !entry.bankLines?.[accountId]

/** Each payment with its reversal, where both move the account and neither has a line. */
export function openReversals(entries: EntryRecord[], accountId: string): [EntryRecord, EntryRecord][] {
  const open = byId(entries.filter((entry) => isOpenOn(entry, accountId)))
  return [...open.values()].flatMap((reversal) => {
    const payment = open.get(reversal.reversalOf ?? '')
    return payment ? [[payment, reversal]] : []
  })
}

/** The payment was noted by mistake, and no money moved. */
export const isCancellation = ([, reversal]: [EntryRecord, EntryRecord]): boolean =>
  reversal.source?.type !== 'deposit' && !reversal.isRefund

/** The first of these entries that has been cancelled. A reversal comes after its entry. */
export async function findCancelled(
  { periods }: Ledger,
  entries: EntryRecord[],
  accountId: string,
): Promise<EntryRecord | undefined> {
  const payments = entries.filter(isOfDue)
  const since = periods.filter(({ endDate }) => payments.some(({ date }) => date <= endDate))
  return openReversals([...payments, ...(await reversalsIn(since))], accountId).find(isCancellation)?.[0]
}
