import { conflict } from '#platform/errors'
import { unpost } from '../accounting/posting'
import { assertInNoTransfer } from './decisions'
import { step, type Step } from './step'
import type { Claim } from './store'

// Each takes back one step that was a mistake, and does nothing once that is done.

export async function undoDecision(claim: Claim): Promise<Step> {
  if (claim.status === 'pending') return { claim, writes: [] }
  if (claim.status === 'reimbursed')
    throw conflict('already_reimbursed', "Cette note de frais a été remboursée : annulez d'abord son remboursement.")
  assertInNoTransfer(claim)
  const notice = {
    subject: 'Note de frais de nouveau en attente',
    news: `avait été ${claim.status === 'approved' ? 'approuvée' : 'refusée'} par erreur`,
    detail: 'Elle attend une nouvelle décision.',
  }
  return step(
    claim,
    { status: 'pending', decision: undefined, refusal: undefined },
    notice,
    await unpost(claim.decision?.entryId),
  )
}

/** Without the writes that delete the payment's entry. */
export const reopenClaim = (claim: Claim): Step =>
  step(
    claim,
    { status: 'approved', payment: undefined, transfer: undefined },
    {
      subject: 'Note de frais encore à rembourser',
      news: 'avait été notée remboursée par erreur',
      detail: 'Elle reste approuvée, et attend son paiement.',
    },
  )

export async function undoReimbursement(before: Claim): Promise<Step> {
  if (!before.payment) return { claim: before, writes: [] }
  const { claim, writes } = reopenClaim(before)
  return { claim, writes: [...writes, ...(await unpost(before.payment.entryId))] }
}
