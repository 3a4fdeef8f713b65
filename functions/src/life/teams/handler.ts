import { serve } from '#people/public'
import { invalid, staleVersion } from '#platform/errors'
import { newId } from '#platform/ids'
import { enqueue } from '#platform/outbox'
import { getSettings } from '#platform/settings'
import { atVersion, insert, put, remove } from '#platform/writes'
import { teamRoutes } from '#shared/life/teams/teams'
import { lineupHandlers } from './lineups/handlers'
import { rosterKey } from './lineups/rosters'
import { allTeams, getTeam, teamItem, teamKey } from './store'

async function checkDivision(division: string): Promise<void> {
  const { divisions } = await getSettings()
  if (!divisions.includes(division)) throw invalid({ division: `Divisions possibles : ${divisions.join(', ')}` })
}

export const handler = serve(
  teamRoutes,
  {
    'GET /api/public/teams': async () => ({ items: await allTeams() }),

    'GET /api/teams': async () => ({ items: await allTeams() }),

    'POST /api/teams': async ({ body, commit }) => {
      await checkDivision(body.division)
      const team = { ...body, id: newId('tea'), version: 1 }
      return commit([insert(teamItem(team))], team)
    },

    'PUT /api/teams/{id}': async ({ params, body, commit }) => {
      const { id, division } = await getTeam(params.id)
      // A team keeps a division that has since left the settings.
      if (body.division !== division) await checkDivision(body.division)
      const team = { ...body, id, version: body.version + 1 }
      return commit([put(teamItem(team), atVersion(body.version, staleVersion))], team)
    },

    'DELETE /api/teams/{id}': async ({ params, commit }) => {
      const { id } = await getTeam(params.id)
      await commit(
        [remove(teamKey(id)), remove(rosterKey(id)), enqueue({ kind: 'tidy-lineups', teamId: id })],
        undefined,
      )
    },
  },
  lineupHandlers,
)
