import { getMember, memberKey, type Holdings } from '#people/public'
import { get, queryAll, type Key } from '#platform/table'
import { optimistically, transact } from '#platform/writes'
import { isLocked } from '#shared/money/accounting/periods'
import { formatDate } from '#shared/platform/format'
import { formatEuros } from '#shared/platform/money'
import { followAliases, type EntryRecord } from './model'
import { memberParty } from './posting'
import { periodIn, putAlias, readLedger, replaceEntry, stillOpen } from './store'

const entriesOf = (memberId: string): Promise<(EntryRecord & Key)[]> =>
  queryAll({ index: 'gsi3', pk: memberKey(memberId).pk, prefix: 'ENTRY#' })

/** An entry of a closed period stays as written: the alias stands for it in what is carried forward. */
async function followMerge({ pk, sk }: Key): Promise<void> {
  const [ledger, entry] = await Promise.all([readLedger(), get<EntryRecord>({ pk, sk })])
  if (!entry) return
  const period = periodIn(ledger, entry.periodId)
  if (isLocked(period)) return
  const lines = entry.lines.map((line) => followAliases(ledger, line))
  const moved = { ...followAliases(ledger, entry), lines, version: entry.version + 1 }
  await transact([stillOpen(period), ...replaceEntry(entry, moved)])
}

/** Those of the duplicates merged into them too, which a closed period leaves as they were. */
export async function entriesNaming(memberId: string): Promise<EntryRecord[]> {
  const ids = [memberId, ...((await getMember(memberId))?.mergedIds ?? [])]
  return (await Promise.all(ids.map(entriesOf))).flat()
}

export const holdings: Holdings = {
  async read(memberId) {
    const rows = (await entriesNaming(memberId)).map((entry) => ({
      Date: formatDate(entry.date),
      Libellé: entry.description,
      Montant: formatEuros(entry.amountCents),
    }))
    return { 'Écritures comptables': rows }
  },

  async merge(fromId, intoId) {
    const [entries, { aliases = [] }, kept] = await Promise.all([entriesOf(fromId), readLedger(), getMember(intoId)])
    // Every reading of the books brings the aliases, so only those that they need are stored.
    if (!kept || (entries.length === 0 && !aliases.some(({ party }) => party.id === fromId))) return
    await transact([putAlias({ id: fromId, party: memberParty(kept) })])
    for (const entry of entries) await optimistically(() => followMerge(entry))
  },

  // The club must keep its entries, under the name that they were written with.
  erase: () => Promise.resolve(),
}
