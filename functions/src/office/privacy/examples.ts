import type { Person } from '#local/client'
import { enterMember } from '#server/people/members/families/fixtures'
import type { TestClub } from '#testing/club'
import type { Examples } from '#testing/examples'
import { askErasure, backdate } from './fixtures'

const oneself = (_: TestClub, { memberId }: Person): { params: object } => ({ params: { id: memberId } })

async function aRequest(club: TestClub): Promise<{ params: object }> {
  const person = await club.person()
  await askErasure(person)
  return oneself(club, person)
}

export const examples: Examples = {
  'GET /api/me/data': () => ({}),
  'GET /api/me/erasure-requests': () => ({}),
  'PUT /api/me/members/{id}/erasure-request': oneself,
  'DELETE /api/me/members/{id}/erasure-request': oneself,
  'DELETE /api/members/{id}': async (club) => ({ params: { id: (await club.person()).memberId } }),
  'GET /api/erasure-requests': () => ({}),
  'POST /api/members/{id}/erasure-request/grant': aRequest,
  'POST /api/members/{id}/erasure-request/decline': async (club) => ({
    ...(await aRequest(club)),
    body: { reason: 'Une cotisation reste due.' },
  }),
  'GET /api/former-members': () => ({}),
  'DELETE /api/former-members/{id}': async ({ admin }) => ({
    params: { id: await backdate(await enterMember(admin)) },
  }),
}
