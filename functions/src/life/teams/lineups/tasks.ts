import { enqueue, outboxId, type FeatureTasks, type Tasks } from '#platform/outbox'
import { get } from '#platform/table'
import { tryTransact } from '#platform/writes'
import { teamKey } from '../store'
import { readRosters, teamMemberIds } from './rosters'
import { listMatches, mapPlayers, namedIn, rewriteLineups } from './store'

declare module '#platform/outbox' {
  interface Tasks {
    'tidy-lineups': { teamId: string }
  }
}

/** Those picked hear of a change to their match whatever mail they have turned off. */
async function tellTeams({ teamIds, pickedIds, message }: Tasks['tell-teams'], taskId: string): Promise<void> {
  const rosterOf = await readRosters(teamIds)
  const players = [...new Set(teamIds.flatMap((id) => rosterOf(id).memberIds))]
  for (const isPicked of [true, false]) {
    const memberIds = players.filter((id) => pickedIds.includes(id) === isPicked)
    const notice = { memberIds, message: isPicked ? message : { ...message, topic: 'teams' as const } }
    if (memberIds.length > 0)
      await tryTransact([enqueue({ kind: 'notice', ...notice }, outboxId(taskId, String(isPicked)))])
  }
}

/** Takes a deleted team out of its matches, or those who left a team out of its matches to come. */
async function tidyLineups(teamId: string): Promise<void> {
  if (!(await get(teamKey(teamId))))
    return rewriteLineups(
      await listMatches(),
      (lineup) => lineup.teamId === teamId,
      () => undefined,
    )
  const players = new Set(await teamMemberIds(teamId))
  await rewriteLineups(
    await listMatches(new Date().toISOString()),
    (lineup) => lineup.teamId === teamId && namedIn(lineup).some((id) => !players.has(id)),
    (lineup) => mapPlayers(lineup, (id) => (players.has(id) ? id : undefined)),
  )
}

export const tasks: FeatureTasks = {
  runners: { 'tell-teams': tellTeams, 'tidy-lineups': ({ teamId }) => tidyLineups(teamId) },
}
