import { serve } from '#people/public'
import { invalid, staleVersion } from '#platform/errors'
import { newId } from '#platform/ids'
import { enqueue } from '#platform/outbox'
import { getSettings } from '#platform/settings'
import { get } from '#platform/table'
import { atVersion, insert, optimistically, put, remove } from '#platform/writes'
import { teamRoutes, type Team } from '#shared/life/teams/teams'
import { noteFirstUse } from '../first-use'
import { carHandlers } from './cars/handlers'
import { importHandlers } from './imports/handlers'
import { lineupHandlers } from './lineups/handlers'
import { rosterKey } from './lineups/rosters'
import { resultHandlers } from './results/handlers'
import { ruleHandlers } from './rules/handlers'
import { allTeams, getTeam, teamItem, teamKey, teamsAbove } from './store'
import { readPublicTeams } from './views'

async function checkDivision(division: string): Promise<void> {
  const { divisions } = await getSettings()
  if (!divisions.includes(division)) throw invalid({ division: `Divisions possibles : ${divisions.join(', ')}` })
}

async function checkAbove(aboveId: string | null | undefined, teamId?: string): Promise<void> {
  if (!aboveId) return
  const above = await get<Team>(teamKey(aboveId))
  if (!above) throw invalid({ aboveId: "Cette équipe n'existe plus" })
  if ([above, ...teamsAbove(above, await allTeams())].some(({ id }) => id === teamId))
    throw invalid({ aboveId: "Une équipe ne peut pas être au-dessus d'elle-même, ni d'une équipe qui la précède" })
}

export const handler = serve(
  teamRoutes,
  {
    'GET /api/public/teams': ({ now }) => readPublicTeams(now),

    'GET /api/teams': async () => ({ items: await allTeams() }),

    'POST /api/teams': async ({ body, commit }) => {
      await checkDivision(body.division)
      await checkAbove(body.aboveId)
      const team = { ...body, id: newId('tea'), version: 1 }
      return optimistically(async () => commit([insert(teamItem(team)), ...(await noteFirstUse('hasTeams'))], team))
    },

    'PUT /api/teams/{id}': async ({ params, body, commit }) => {
      const { id, division, aboveId } = await getTeam(params.id)
      // A team keeps a division that has since left the settings.
      if (body.division !== division) await checkDivision(body.division)
      if (body.aboveId !== aboveId) await checkAbove(body.aboveId, id)
      const team = { aboveId, ...body, id, version: body.version + 1 }
      return commit([put(teamItem(team), atVersion(body.version, staleVersion))], team)
    },

    'DELETE /api/teams/{id}': ({ params, commit }) =>
      optimistically(async () => {
        const [{ id, name, aboveId }, teams] = await Promise.all([getTeam(params.id), allTeams()])
        const movedUp = teams
          .filter((team) => team.aboveId === id)
          .map((team) => put(teamItem({ ...team, aboveId, version: team.version + 1 }), atVersion(team.version)))
        const tidy = enqueue({ kind: 'tidy-lineups', teamId: id, deletedName: name })
        await commit([remove(teamKey(id)), remove(rosterKey(id)), ...movedUp, tidy], undefined)
      }),
  },
  lineupHandlers,
  ruleHandlers,
  carHandlers,
  resultHandlers,
  importHandlers,
)
