import type { Examples } from '#testing/examples'
import { getMember } from '../../records'

export const examples: Examples = {
  'GET /api/me/members/{id}': (_, caller) => ({ params: { id: caller.memberId } }),
  'PUT /api/me/members/{id}': async (_, { memberId }) => ({
    params: { id: memberId },
    body: { ...(await getMember(memberId)), city: 'Smashbourg' },
  }),
}
