import type { TestClub } from '#testing/club'
import type { Examples } from '#testing/examples'

// Past the demo club's numbers.
let count = 1000
const newNumber = (): string => String(++count)

async function aMember({ admin }: TestClub): Promise<{ id: string }> {
  return admin.call('POST /api/members', { body: { firstName: 'Léa', lastName: 'Filet', birthDate: '2000-01-01' } })
}

export const examples: Examples = {
  'GET /api/me/licences': () => ({}),
  'GET /api/licences': () => ({}),
  'POST /api/licences/roster/refresh': ({ ssm }) => {
    ssm.parameters.set('ffbad-token', 'example')
    return {}
  },
  'PUT /api/members/{id}/licence': async (club) => ({
    params: await aMember(club),
    body: { number: newNumber(), rankings: { singles: 'D8' }, version: 0 },
  }),
  'DELETE /api/members/{id}/licence': async (club) => {
    const params = await aMember(club)
    await club.admin.call('PUT /api/members/{id}/licence', { params, body: { number: newNumber(), version: 0 } })
    return { params }
  },
}
