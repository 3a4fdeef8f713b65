import type { Examples } from '#testing/examples'

export const examples: Examples = {
  'GET /api/members': () => ({}),
  'POST /api/members': () => ({ body: { firstName: 'Hugo', lastName: 'Petitlob', birthDate: '2015-03-04' } }),
  'PUT /api/members/{id}': async (club) => ({
    params: { id: (await club.person()).memberId },
    body: { firstName: 'Nina', lastName: 'Lob', roles: [], version: 2 },
  }),
}
