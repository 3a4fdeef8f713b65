import { rostersSince } from '#life/public'
import { byId } from '#platform/lists'
import { getStoredSettings, groupsIn } from '#platform/settings'
import type { GroupPlace } from '#shared/life/groups/of-member'

export interface DatedPlace extends GroupPlace {
  since?: string
}

/** Gives a member's places in groups and on their waiting lists, from a season on. */
export async function readPlaces(from: number): Promise<(memberId: string) => DatedPlace[]> {
  const [rosters, settings] = await Promise.all([rostersSince(from), getStoredSettings()])
  const groups = byId(groupsIn(settings))
  return (memberId) =>
    rosters.flatMap(({ groupId, season, confirmed, waiting, since }) => {
      const name = groups.get(groupId)?.name
      const status = confirmed.includes(memberId) ? 'confirmed' : waiting.includes(memberId) && 'waiting'
      return name && status ? { groupId, season, name, status, since: since[memberId] } : []
    })
}
