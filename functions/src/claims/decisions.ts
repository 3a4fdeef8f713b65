import { conflict } from '#core/errors'
import type { Message } from '#core/message'
import { notify } from '#core/outbox'
import { getMember } from '#core/people'
import type { Write } from '#core/writes'
import { MEANS_LABELS, type Means } from '#shared/accounting'
import type { ClaimStatus } from '#shared/claim-status'
import { formatDate, parisDate } from '#shared/format'
import { formatEuros } from '#shared/money'
import type { Party } from '../accounting/model'
import { memberParty, post } from '../accounting/posting'
import { assertNotBefore } from '../invoices/settlement'
import { replaceClaim, type Claim } from './store'
import { FORMER_MEMBER } from './views'

export interface Step {
  claim: Claim
  writes: Write[]
}

const OUTCOMES: Record<Exclude<ClaimStatus, 'pending'>, string> = {
  approved: 'approuvée',
  rejected: 'refusée',
  reimbursed: 'remboursée',
}

export function assertStatus({ status }: Claim, expected: 'pending' | 'approved'): void {
  if (status === expected) return
  if (status === 'pending') throw conflict('not_approved', "Cette note de frais doit d'abord être approuvée.")
  throw conflict('already_decided', `Cette note de frais a déjà été ${OUTCOMES[status]}.`)
}

async function partyOf({ memberId }: Claim): Promise<Party> {
  const member = await getMember(memberId)
  return member ? memberParty(member) : { id: memberId, name: FORMER_MEMBER }
}

/** The claim's write comes first, so that the loser of a race hears of the other decision. */
function step(
  before: Claim,
  changes: Partial<Claim> & { status: keyof typeof OUTCOMES },
  detail: string,
  entry: Write[] = [],
): Step {
  const claim = { ...before, ...changes }
  const outcome = OUTCOMES[changes.status]
  const message: Message = {
    subject: `Note de frais ${outcome}`,
    paragraphs: [
      `Votre note de frais « ${claim.description} », de ${formatEuros(claim.amountCents)}, a été ${outcome}.`,
      detail,
    ],
    action: { label: 'Voir mes notes de frais', path: '/expenses' },
  }
  return { claim, writes: [replaceClaim(before, claim), ...entry, ...notify([claim.memberId], message)] }
}

export async function approve(
  claim: Claim,
  choices: { categoryId?: string; date?: string },
  by: string,
  now: Date,
): Promise<Step> {
  assertStatus(claim, 'pending')
  const { id, description, amountCents, receipt } = claim
  const { categoryId = claim.categoryId, date = parisDate(now) } = choices
  const party = await partyOf(claim)
  const { entryId, writes } = await post(
    { kind: 'debt', date, description, amountCents, categoryId, party, receipt, source: { type: 'claim', id } },
    now,
  )
  return step(
    claim,
    { status: 'approved', categoryId, decision: { at: now.toISOString(), by, entryId, entryDate: date } },
    'Le remboursement est effectué par virement bancaire sous 30 jours.',
    writes,
  )
}

export function reject(claim: Claim, reason: string, by: string, now: Date): Step {
  assertStatus(claim, 'pending')
  return step(claim, { status: 'rejected', decision: { at: now.toISOString(), by, reason } }, `Motif : ${reason}`)
}

export async function reimburse(claim: Claim, payment: { paidOn?: string; means: Means }, now: Date): Promise<Step> {
  assertStatus(claim, 'approved')
  const { id, amountCents } = claim
  const { paidOn = parisDate(now), means } = payment
  assertNotBefore(paidOn, claim.decision?.entryDate, "l'inscription de la dépense en comptabilité")
  const description = `Remboursement : ${claim.description}`
  const party = await partyOf(claim)
  const { entryId, writes } = await post(
    { kind: 'repayment', date: paidOn, description, amountCents, means, party, source: { type: 'claim', id } },
    now,
    'paidOn',
  )
  return step(
    claim,
    { status: 'reimbursed', payment: { paidOn, means, entryId } },
    `Paiement du ${formatDate(paidOn)} (${MEANS_LABELS[means].toLowerCase()}).`,
    writes,
  )
}
