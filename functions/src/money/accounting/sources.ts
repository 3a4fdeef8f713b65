import type { Write } from '#platform/writes'
import type { ClosingWarning } from '#shared/money/accounting/accounting'
import type { EntryRecord, Ledger, PeriodRecord } from './model'
import type { Posting } from './posting'

/**
 * What the books need of a feature that posts to them. They know none of these: each domain's manifest lists its own,
 * and `system/wired` hands them in.
 */
export interface EntrySource {
  posted?: (entry: EntryRecord) => boolean
  /** Makes its document show an entry's corrected category or payment. */
  follow?: (entry: EntryRecord) => Promise<Write[]>
  /** The ids of the entries that must stay in the same category as this one. */
  filedWith?: (entry: EntryRecord) => Promise<string[]>
  /** Posts the `reversal` of a bounced cheque, and makes what it paid owed again, by these members. */
  bounce?: (entry: EntryRecord, reversal: Posting, now: Date) => Promise<{ writes: Write[]; memberIds: string[] }>
  /** What the treasurer should see to before a period is closed. What came after its last day belongs to the next one. */
  looseEnds?: (period: PeriodRecord, ledger: Ledger) => Promise<ClosingWarning[]>
}

/** An entry typed by hand has none. */
export const sourceOf = (sources: EntrySource[], entry: EntryRecord): EntrySource | undefined =>
  sources.find(({ posted }) => posted?.(entry))

/** Goes with a correction to a posted entry, so that what posted it shows the same category and payment. */
export const followSource = async (sources: EntrySource[], entry: EntryRecord): Promise<Write[]> =>
  (await sourceOf(sources, entry)?.follow?.(entry)) ?? []
