import { getMember } from '#core/people'
import type { Examples } from './example'

export const examples: Examples = {
  'GET /api/me/members/{id}': (_, caller) => ({ params: { id: caller.memberId } }),
  'PUT /api/me/members/{id}': async (_, { memberId }) => ({
    params: { id: memberId },
    body: { ...(await getMember(memberId)), city: 'Smashbourg' },
  }),
}
