import { createTeam, TEAM } from '../content'
import type { Examples } from './example'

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
