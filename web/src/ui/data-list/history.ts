import { daysAfter, parisDate } from '#shared/platform/format'
import { useNow } from '../../lib/store'
import { useUrlState } from '../../lib/url-state'
import type { Filter } from './data-list'

/** For a list that grows for ever: the `since` to ask the server for, and the filter that lifts it. */
export function useHistory(): { since?: string; filter: Filter<unknown> } {
  const [url] = useUrlState()
  const aYearAgo = parisDate(daysAfter(useNow(), -365))
  return {
    since: url.get('history') === 'all' ? undefined : aYearAgo,
    filter: {
      key: 'history',
      label: 'Période',
      all: '12 derniers mois',
      options: [{ value: 'all', label: "Tout l'historique" }],
    },
  }
}
