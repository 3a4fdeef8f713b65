import type { TestClub } from '#testing/club'
import type { Examples } from '#testing/examples'
import { approvedClaim, createTransfer, giveIban, IBANS, setClubBank } from './fixtures'

async function payable({ admin }: TestClub): Promise<{ id: string }> {
  await Promise.all([setClubBank(admin), giveIban(admin)])
  return approvedClaim(admin, admin)
}

const file = async (club: TestClub): Promise<{ id: string }> => createTransfer(club.admin, [await payable(club)])

export const examples: Examples = {
  'PUT /api/me/bank-details': () => ({ body: { holder: 'Camille Volant', iban: IBANS.other } }),
  'DELETE /api/me/bank-details': () => ({}),
  'PUT /api/transfers/accounts/{id}': async ({ admin }) => {
    const account = (await admin.call('GET /api/transfers', { query: {} })).payable?.accounts[0]
    return { params: account, body: { holder: 'Club', iban: IBANS.club, version: account?.version } }
  },
  'GET /api/transfers': () => ({ query: { since: '2026-09-01' } }),
  'POST /api/transfers': async (club) => ({ body: { claimIds: [(await payable(club)).id] } }),
  'GET /api/transfers/{id}/file': async (club) => ({ params: await file(club) }),
  'POST /api/transfers/{id}/confirm': async (club) => ({ params: await file(club), body: {} }),
  'POST /api/transfers/{id}/refusals': async (club) => {
    const claim = await payable(club)
    const params = await createTransfer(club.admin, [claim])
    await club.admin.call('POST /api/transfers/{id}/confirm', { params, body: {} })
    return { params, body: { claimId: claim.id } }
  },
  'POST /api/transfers/{id}/cancel': async (club) => ({ params: await file(club) }),
}
