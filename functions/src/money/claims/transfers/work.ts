/**
 * A file may hold more claims than a transaction. The request that starts some work does its first part, which is all
 * of it for most files, and each part leaves the next to the worker.
 */
import { enqueue } from '#platform/outbox'
import type { Write } from '#platform/writes'
import { reimburseAll } from '../decisions'
import { step } from '../step'
import { getClaims, replaceClaim, type Claim } from '../store'
import { getPayees } from './bank-details'
import { saveTransfer, type Transfer, type Work } from './store'

declare module '#platform/outbox' {
  interface Tasks {
    /** Does the next part of a transfer file's work. */
    'advance-transfer': { transferId: string }
  }
}

/** Paying takes three of a transaction's 100 items per claim. */
const CLAIMS_AT_ONCE = 30

export const isWaitingIn = ({ id }: Transfer, claim: Claim): boolean =>
  claim.status === 'approved' && claim.transfer?.id === id

export const claimsLeft = ({ reserve = [], release = [], pay }: Work): number =>
  reserve.length + release.length + (pay?.claimIds.length ?? 0)

export async function claimsOf(ids: string[]): Promise<Claim[]> {
  const claims = await getClaims(ids)
  return ids.flatMap((id) => claims.get(id) ?? [])
}

interface Part {
  changes: Partial<Transfer> & { work: Work }
  writes: Write[]
}

/** Makes these claims due again, and tells their authors. The caller deletes any payment's entry. */
export function refuse(transfer: Transfer, claims: Claim[], now: Date): { refusedClaimIds: string[]; writes: Write[] } {
  const refusal = { reference: transfer.reference, at: now.toISOString(), preparedAt: transfer.createdAt }
  const changes = { status: 'approved', payment: undefined, transfer: undefined, refusal } as const
  const notice = {
    subject: 'Virement refusé par la banque',
    news: "n'a pas été payée : la banque a refusé le virement",
    detail: 'Le club vous la doit toujours. Vérifiez votre IBAN sur la page de vos notes de frais.',
  }
  return {
    refusedClaimIds: [...(transfer.refusedClaimIds ?? []), ...claims.map(({ id }) => id)],
    writes: claims.flatMap((claim) => step(claim, changes, notice).writes),
  }
}

/** A claim that another file has taken since the request was checked is left out. */
async function reserve({ id, reference, claimIds }: Transfer, claims: Claim[], work: Work): Promise<Part> {
  const payees = await getPayees(claims.map(({ memberId }) => memberId))
  const taken = claims.flatMap((claim) => {
    const payee = payees.get(claim.memberId)
    if (!payee || claim.status !== 'approved' || claim.transfer) return []
    const transfer = { id, reference, payee: { holder: payee.holder, iban: payee.iban } }
    return { id: claim.id, write: replaceClaim(claim, { ...claim, transfer }) }
  })
  return {
    changes: { work, claimIds: [...claimIds, ...taken.map((each) => each.id)] },
    writes: taken.map(({ write }) => write),
  }
}

async function nextPart(transfer: Transfer, work: Work, now: Date, checked?: Claim[]): Promise<Part> {
  const first = (ids: string[]): Promise<Claim[]> => claimsOf(ids.slice(0, CLAIMS_AT_ONCE))
  const rest = (ids: string[]): string[] => ids.slice(CLAIMS_AT_ONCE)
  const held = async (ids: string[]): Promise<Claim[]> =>
    (await first(ids)).filter((claim) => isWaitingIn(transfer, claim))

  if (work.reserve?.length) {
    const claims = checked?.slice(0, CLAIMS_AT_ONCE) ?? (await first(work.reserve))
    return reserve(transfer, claims, { ...work, reserve: rest(work.reserve) })
  }
  if (!work.pay?.claimIds.length) {
    const { release = [] } = work
    const claims = await held(release)
    const { writes, ...noted } = work.pay
      ? refuse(transfer, claims, now)
      : { writes: claims.map((claim) => replaceClaim(claim, { ...claim, transfer: undefined })) }
    return { changes: { ...noted, work: { ...work, release: rest(release) } }, writes }
  }
  const { claimIds, paidOn } = work.pay
  const payment = { paidOn, means: 'transfer', accountId: transfer.accountId } as const
  const { writes } = await reimburseAll(await held(claimIds), payment, now)
  return { changes: { work: { ...work, pay: { paidOn, claimIds: rest(claimIds) } } }, writes }
}

/** The writes of the next part. `checked` are the claims to reserve as the request saw them, which must still hold. */
export async function advance(transfer: Transfer, work: Work, now: Date, checked?: Claim[]): Promise<Write[]> {
  const { changes, writes } = await nextPart(transfer, work, now, checked)
  if (claimsLeft(changes.work) === 0) return [saveTransfer({ ...transfer, ...changes, work: undefined }), ...writes]
  const next = enqueue({ kind: 'advance-transfer', transferId: transfer.id })
  return [saveTransfer({ ...transfer, ...changes }), ...writes, next]
}
