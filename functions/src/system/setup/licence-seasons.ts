import type { AnyItem } from '#platform/whole-table'
import { seasonAt } from '#shared/platform/season'

/** Format 1 knew no season. A licence keeps its state for the one in which its source last vouched for it. */
export function withLicenceSeason({ isActive, ...licence }: AnyItem): AnyItem {
  // From a file, an inactive one was that of some earlier season.
  if (isActive === undefined || (!isActive && licence.source !== 'ffbad')) return licence
  return { ...licence, seasons: { [seasonAt(String(licence.asOf))]: isActive ? 'valid' : 'cancelled' } }
}
