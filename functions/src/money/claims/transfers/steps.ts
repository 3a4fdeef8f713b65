import { conflict, invalid } from '#platform/errors'
import { newId } from '#platform/ids'
import type { Write } from '#platform/writes'
import type { TransferFileInput } from '#shared/money/claims/transfers'
import { parisDate } from '#shared/platform/format'
import { chooseBankAccount } from '../../accounting/chart'
import { unpost } from '../../accounting/posting'
import { nextReference } from '../../accounting/series'
import { readLedger } from '../../accounting/store'
import { assertInNoTransfer, assertPayableOn, assertStatus } from '../decisions'
import { claimNotFound, getClaim, type Claim } from '../store'
import { getClubBank, getPayees } from './bank-details'
import { saveTransfer, type Transfer } from './store'
import { advance, claimsOf, isWaitingIn, refuse } from './work'

async function payableClaims(ids: string[]): Promise<Claim[]> {
  const claims = await claimsOf(ids)
  if (claims.length < ids.length) throw claimNotFound()
  const payees = await getPayees(claims.map(({ memberId }) => memberId))
  for (const claim of claims) {
    assertStatus(claim, 'approved')
    assertInNoTransfer(claim)
    if (!payees.has(claim.memberId))
      throw conflict('no_iban', `L'auteur de la note de frais « ${claim.description} » n'a pas donné son IBAN.`)
  }
  return claims
}

export async function createTransfer(
  input: TransferFileInput,
  now: Date,
): Promise<[Write[], Pick<Transfer, 'id' | 'reference'>]> {
  const { executionDate = parisDate(now), accountId } = input
  if (executionDate < parisDate(now)) throw invalid({ executionDate: 'Cette date est déjà passée' })
  const { name } = chooseBankAccount(await readLedger(), accountId)
  const bank = await getClubBank(accountId)
  if (!bank) throw conflict('no_club_iban', `Saisissez d'abord l'IBAN du compte « ${name} ».`)

  const claimIds = [...new Set(input.claimIds)]
  const [claims, { reference, write }] = await Promise.all([payableClaims(claimIds), nextReference('VIR')])
  const id = newId('trf')
  const debtor = { holder: bank.holder, iban: bank.iban, bic: bank.bic }
  const transfer = {
    id,
    reference,
    executionDate,
    accountId,
    debtor,
    claimIds: [],
    createdAt: now.toISOString(),
    version: 0,
  }
  const writes = await advance(transfer, { reserve: claimIds, total: claimIds.length }, now, claims)
  return [[write, ...writes], { id, reference }]
}

function assertIdle({ work }: Transfer): void {
  if (work) throw conflict('transfer_busy', 'Ce fichier est en cours de traitement. Patientez un instant.')
}

/** The claims that a file has yet to pay; refuses a file that has none, or that is being worked on. */
export async function waitingClaims(transfer: Transfer): Promise<Claim[]> {
  assertIdle(transfer)
  const claims = (await claimsOf(transfer.claimIds)).filter((claim) => isWaitingIn(transfer, claim))
  if (claims.length === 0) throw conflict('transfer_settled', 'Ce fichier a déjà été confirmé ou annulé.')
  return claims
}

/** Call it inside `optimistically`. It takes up to 93 of the transaction's items. */
export async function confirmTransfer(
  transfer: Transfer,
  { paidOn, rejectedClaimIds = [] }: { paidOn: string; rejectedClaimIds?: string[] },
  now: Date,
): Promise<Write[]> {
  const claims = await waitingClaims(transfer)
  if (!rejectedClaimIds.every((id) => transfer.claimIds.includes(id)))
    throw invalid({ rejectedClaimIds: "Une de ces notes de frais n'est pas dans ce fichier" })
  const paid = claims.filter(({ id }) => !rejectedClaimIds.includes(id))
  for (const claim of paid) assertPayableOn(claim, paidOn)
  const pay = { paidOn, claimIds: paid.map(({ id }) => id) }
  const release = claims.map(({ id }) => id).filter((id) => rejectedClaimIds.includes(id))
  return advance(transfer, { pay, release, total: claims.length }, now)
}

/** A bank may send a transfer back days after its file was confirmed. Repeating this does nothing. */
export async function returnTransfer(transfer: Transfer, claimId: string, now: Date): Promise<Write[]> {
  if (transfer.refusedClaimIds?.includes(claimId)) return []
  assertIdle(transfer)
  const claim = await getClaim(claimId)
  if (!claim.payment || claim.transfer?.id !== transfer.id)
    throw conflict('not_paid_by_transfer', "Cette note de frais n'est pas notée payée par ce fichier.")
  const { refusedClaimIds, writes } = refuse(transfer, [claim], now)
  return [saveTransfer({ ...transfer, refusedClaimIds }), ...writes, ...(await unpost(claim.payment.entryId))]
}

export async function cancelTransfer(transfer: Transfer, now: Date): Promise<Write[]> {
  const release = (await waitingClaims(transfer)).map(({ id }) => id)
  return advance(transfer, { release, total: release.length }, now)
}
