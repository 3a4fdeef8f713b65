import { byId } from '#platform/lists'
import { movementOn } from '../accounting/matched'
import type { EntryRecord, Ledger } from '../accounting/model'
import { reversalsIn } from '../accounting/store'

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

/** The payment was noted by mistake, and no money moved. An invoice's refund cites its credit note instead. */
export const isCancellation = ([payment, { source }]: [EntryRecord, EntryRecord]): boolean =>
  source?.type === 'membership' || (source?.type === 'invoice' && source.reference === payment.source?.reference)

/** The first of these entries that has been cancelled. A reversal comes after its entry. */
export async function findCancelled(
  { periods }: Ledger,
  entries: EntryRecord[],
  accountId: string,
): Promise<EntryRecord | undefined> {
  const payments = entries.filter(({ source }) => source?.type === 'membership' || source?.type === 'invoice')
  const since = periods.filter(({ endDate }) => payments.some(({ date }) => date <= endDate))
  return openReversals([...payments, ...(await reversalsIn(since))], accountId).find(isCancellation)?.[0]
}
