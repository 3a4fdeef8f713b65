import { conflict } from '#core/errors'
import type { Message } from '#core/message'
import { FORMER_MEMBER } from '#core/names'
import { notify } from '#core/outbox'
import { getMember } from '#core/people'
import type { Write } from '#core/writes'
import { MEANS_LABELS, type Means } from '#shared/accounting-rules'
import type { ClaimStatus } from '#shared/claim-status'
import { formatDate, parisDate } from '#shared/format'
import { formatEuros } from '#shared/money'
import type { Party } from '../accounting/model'
import { memberParty, post, postAll, type Posting } from '../accounting/posting'
import { assertNotBefore } from '../invoices/settlement'
import { getPayee } from '../transfers/bank-details'
import { replaceClaim, type Claim } from './store'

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
  const reminder = (await getPayee(claim.memberId))
    ? ''
    : ' Pour le recevoir, indiquez votre IBAN sur la page de vos notes de frais.'
  return step(
    claim,
    { status: 'approved', categoryId, decision: { at: now.toISOString(), by, entryId, entryDate: date } },
    `Le remboursement est effectué par virement bancaire sous 30 jours.${reminder}`,
    writes,
  )
}

export function reject(claim: Claim, reason: string, by: string, now: Date): Step {
  assertStatus(claim, 'pending')
  return step(claim, { status: 'rejected', decision: { at: now.toISOString(), by, reason } }, `Motif : ${reason}`)
}

interface Payment {
  paidOn?: string
  means: Means
  accountId?: string
}

export const assertPayableOn = (claim: Claim, paidOn: string): void =>
  assertNotBefore(paidOn, claim.decision?.entryDate, "l'inscription de la dépense en comptabilité")

/** Takes three of a transaction's items per claim, and one for the period. */
export async function reimburseAll(
  claims: Claim[],
  { paidOn: given, means, accountId }: Payment,
  now: Date,
): Promise<{ claims: Claim[]; writes: Write[] }> {
  const paidOn = given ?? parisDate(now)
  const repayments = claims.map(async (claim): Promise<Posting> => {
    assertStatus(claim, 'approved')
    assertPayableOn(claim, paidOn)
    const { id, amountCents, transfer } = claim
    const description = `Remboursement : ${claim.description}`
    const source = { type: 'claim', id, reference: transfer?.reference } as const
    return {
      kind: 'repayment',
      date: paidOn,
      description,
      amountCents,
      means,
      accountId,
      party: await partyOf(claim),
      source,
    }
  })
  const { entryIds, writes } = await postAll(await Promise.all(repayments), now, 'paidOn')
  const steps = claims.map((claim, index) =>
    step(
      claim,
      {
        status: 'reimbursed',
        payment: { paidOn, means, entryId: entryIds[index] as string },
        transfer: claim.transfer && { ...claim.transfer, payee: undefined },
      },
      `Paiement du ${formatDate(paidOn)} (${MEANS_LABELS[means].toLowerCase()}).`,
    ),
  )
  return { claims: steps.map(({ claim }) => claim), writes: [...steps.flatMap((each) => each.writes), ...writes] }
}

export async function reimburse(claim: Claim, payment: Payment, now: Date): Promise<Step> {
  const { claims, writes } = await reimburseAll([claim], payment, now)
  return { claim: claims[0] as Claim, writes }
}

/** For a payment noted by mistake, whose entry the caller deletes. */
export function reopenClaim(claim: Claim): Write[] {
  const message: Message = {
    subject: 'Note de frais encore à rembourser',
    paragraphs: [
      `Votre note de frais « ${claim.description} », de ${formatEuros(claim.amountCents)}, avait été notée remboursée par erreur. Elle reste approuvée, et attend son paiement.`,
    ],
    action: { label: 'Voir mes notes de frais', path: '/expenses' },
  }
  const reopened = replaceClaim(claim, { ...claim, status: 'approved', payment: undefined })
  return [reopened, ...notify([claim.memberId], message)]
}

/** A claim that a transfer file is about to pay must not be paid another way too. */
export function assertInNoTransfer({ status, transfer }: Claim): void {
  if (status === 'approved' && transfer)
    throw conflict(
      'in_transfer',
      `Cette note de frais est dans le fichier de virements ${transfer.reference} : confirmez-le ou annulez-le.`,
    )
}
