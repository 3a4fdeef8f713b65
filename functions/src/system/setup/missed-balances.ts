import { findMissed, LEDGER_ENTITIES, toLedger, type Closing, type EntryRecord } from '#money/public'
import type { AnyItem } from '#platform/whole-table'
import type { Stored } from './migrations'

/** Notes on a closing what was entered in earlier periods after it, which format 1 never carried forward. */
export function withMissed(closing: AnyItem, club: Stored): AnyItem {
  const ledger = toLedger(LEDGER_ENTITIES.flatMap((entity) => club.where(entity, 'pk', 'BOOKS')))
  const missed = findMissed(ledger, {
    closingOf: ({ id }) => club.at({ pk: `PERIOD#${id}`, sk: 'CLOSING' }) as (AnyItem & Closing) | undefined,
    entriesOf: ({ id }) => club.where('entry', 'periodId', id) as (AnyItem & EntryRecord)[],
  }).get(String(closing.periodId))
  return missed?.length ? { ...closing, missed } : closing
}
