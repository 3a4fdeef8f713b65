import type { AnyItem } from '#platform/whole-table'
import type { Stored } from './migrations'

/** A club that has teams or key holders keeps them in its menus. */
export function withUsedParts(settings: AnyItem, club: Stored): AnyItem {
  const holderIds = club.at({ pk: 'KEYHOLDERS', sk: 'KEYHOLDERS' })?.memberIds as string[] | undefined
  const used = {
    ...(club.where('team', 'sk', 'TEAM').length > 0 && { hasTeams: true }),
    ...(Boolean(holderIds?.length) && { hasKeyholders: true }),
  }
  return { ...settings, values: { ...(settings.values as object), ...used } }
}
