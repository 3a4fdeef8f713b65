import { get, getMany, type Key } from '#platform/table'
import { putNext, type Write } from '#platform/writes'
import { teamKey } from '../store'

export interface Roster {
  teamId: string
  /** The captain included. */
  memberIds: string[]
  captainId: string | null
  /** 0 until first saved. */
  version: number
}

export const rosterKey = (teamId: string): Key => ({ pk: teamKey(teamId).pk, sk: 'ROSTER' })

const emptyRoster = (teamId: string): Roster => ({ teamId, memberIds: [], captainId: null, version: 0 })

export const getRoster = async (teamId: string): Promise<Roster> =>
  (await get<Roster>(rosterKey(teamId))) ?? emptyRoster(teamId)

/** Gives the roster of each of these teams, read in one batch. */
export async function readRosters(teamIds: string[]): Promise<(teamId: string) => Roster> {
  const stored = await getMany<Roster>(teamIds.map(rosterKey))
  return (teamId) => stored.find((roster) => roster.teamId === teamId) ?? emptyRoster(teamId)
}

/** A team's players, the captain included. None for a team that does not exist. */
export const teamMemberIds = async (teamId: string): Promise<string[]> => (await getRoster(teamId)).memberIds

/** `roster` carries the version that was read. */
export function saveRoster(roster: Roster, otherwise?: () => Error): Write {
  return putNext({ ...roster, ...rosterKey(roster.teamId), entity: 'team-roster' }, roster.version, otherwise)
}
