import type { Person } from '../../client'
import type { TestClub } from '../club'
import { enterMember } from '../families'
import { askErasure, backdate } from '../privacy'
import type { Examples } from './example'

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
