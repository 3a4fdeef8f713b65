import type { Examples } from '#testing/examples'

export const examples: Examples = {
  'GET /api/users': () => ({}),
  'GET /api/people': () => ({ query: { q: 'Lob' } }),
  'GET /api/people/{id}': async (club) => ({
    params: { id: (await club.person({ birthDate: '1990-01-01' })).memberId },
  }),
}
