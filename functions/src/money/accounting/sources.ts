import type { Write } from '#platform/writes'
import type { ClosingWarning } from '#shared/money/accounting/accounting'
import type { EntryRecord, Ledger, PeriodRecord, Source } from './model'

/**
 * What the books need of a feature that posts to them. They know none of these: each domain's manifest lists its own,
 * and `system/wired` hands them in.
 */
export interface EntrySource {
  /** What its entries give as their source. */
  type?: Source['type']
  /** Makes its document show an entry's corrected category or payment. */
  follow?: (entry: EntryRecord, sourceId: string) => Promise<Write | undefined>
  /** Makes what a bounced cheque paid owed again, by these members. */
  reopen?: (entryId: string, sourceId: string) => Promise<{ writes: Write[]; memberIds: string[] }>
  /** What the treasurer should see to before a period is closed. What came after its last day belongs to the next one. */
  looseEnds?: (period: PeriodRecord, ledger: Ledger) => Promise<ClosingWarning[]>
}

/** An entry typed by hand has none. */
export const sourceOf = (sources: EntrySource[], { source }: EntryRecord): EntrySource | undefined =>
  source && sources.find(({ type }) => type === source.type)

/** Goes with a correction to a posted entry, so that what posted it shows the same category and payment. */
export async function followSource(sources: EntrySource[], entry: EntryRecord): Promise<Write[]> {
  const write = await sourceOf(sources, entry)?.follow?.(entry, entry.source?.id ?? '')
  return write ? [write] : []
}
