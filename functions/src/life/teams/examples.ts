import { createTeam, TEAM } from '#server/site/articles/fixtures'
import type { Examples } from '#testing/examples'

export const examples: Examples = {
  'GET /api/public/teams': () => ({}),
  'GET /api/teams': () => ({}),
  'POST /api/teams': () => ({ body: TEAM }),
  'PUT /api/teams/{id}': async ({ admin }) => {
    const team = await createTeam(admin)
    return { params: team, body: team }
  },
  'DELETE /api/teams/{id}': async ({ admin }) => ({ params: await createTeam(admin) }),
}
