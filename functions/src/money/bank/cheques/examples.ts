import type { TestClub } from '#testing/club'
import type { Examples } from '#testing/examples'
import { bankCheques, receiveCheque } from './fixtures'

async function banked({ admin }: TestClub): Promise<{ id: string; chequeId: string }> {
  const cheque = await receiveCheque(admin)
  return { id: (await bankCheques(admin, [cheque])).id, chequeId: cheque.id }
}

export const examples: Examples = {
  'GET /api/cheques': () => ({}),
  'PUT /api/cheques/{id}': async ({ admin }) => ({
    params: await receiveCheque(admin),
    body: { number: '0012345', version: 1 },
  }),
  'GET /api/deposits': () => ({ query: { since: '2026-09-01' } }),
  'POST /api/deposits': async ({ admin }) => ({ body: { chequeIds: [(await receiveCheque(admin)).id] } }),
  'GET /api/deposits/{id}/pdf': async (club) => ({ params: await banked(club) }),
  'POST /api/deposits/{id}/cancel': async (club) => ({ params: await banked(club) }),
  'POST /api/deposits/{id}/cheques/{chequeId}/bounce': async (club) => ({ params: await banked(club), body: {} }),
}
