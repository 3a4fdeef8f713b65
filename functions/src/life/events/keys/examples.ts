import type { Client } from '#local/client'
import type { Examples } from '#testing/examples'
import { createEvent } from '../fixtures'

async function holderAndEvent(admin: Client, memberId: string): Promise<{ params: { id: string; memberId: string } }> {
  await admin.call('PUT /api/keyholders/{memberId}', { params: { memberId } })
  return { params: { id: (await createEvent(admin)).id, memberId } }
}

export const examples: Examples = {
  'GET /api/keyholders': () => ({}),
  'PUT /api/keyholders/{memberId}': async (club) => ({ params: { memberId: (await club.person()).memberId } }),
  'DELETE /api/keyholders/{memberId}': ({ admin }, { memberId }) => holderAndEvent(admin, memberId),
  'GET /api/openings': () => ({}),
  'PUT /api/events/{id}/opener/{memberId}': ({ admin }, { memberId }) => holderAndEvent(admin, memberId),
  'DELETE /api/events/{id}/opener/{memberId}': async ({ admin }, { memberId }) => {
    const request = await holderAndEvent(admin, memberId)
    await admin.call('PUT /api/events/{id}/opener/{memberId}', request)
    return request
  },
}
