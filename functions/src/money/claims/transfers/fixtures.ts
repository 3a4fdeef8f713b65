import type { Client } from '#local/client'
import type { ClaimView } from '#shared/money/claims/claims'
import { approveClaim, fileClaim } from '../fixtures'

// Their check digits are right, and no bank has the code 99999.
export const IBANS = {
  club: 'FR7699999000010000000000115',
  member: 'FR7699999000010000000000212',
  other: 'FR7699999000010000000000309',
}

export async function giveIban(member: Client, holder = 'Camille Volant', iban = IBANS.member): Promise<void> {
  await member.call('PUT /api/me/bank-details', { body: { holder, iban } })
}

export async function setClubBank(
  treasurer: Client,
  holder = 'Badminton Club de Plumeville',
  bic?: string,
): Promise<void> {
  const { payable } = await treasurer.call('GET /api/transfers', { query: {} })
  const body = { holder, iban: IBANS.club, bic, version: payable?.accounts[0]?.version ?? 0 }
  await treasurer.call('PUT /api/transfers/accounts/{id}', { params: { id: 'bank' }, body })
}

export const approvedClaim = async (treasurer: Client, ...claim: Parameters<typeof fileClaim>): Promise<ClaimView> =>
  approveClaim(treasurer, await fileClaim(...claim))

export const createTransfer = (
  treasurer: Client,
  claims: { id: string }[],
): Promise<{ id: string; reference: string }> =>
  treasurer.call('POST /api/transfers', { body: { claimIds: claims.map(({ id }) => id) } })
