import { replaceMember, type Member } from '#people/public'
import { conflict, invalid, staleVersion } from '#platform/errors'
import type { Write } from '#platform/writes'
import { parisDate } from '#shared/platform/format'
import { formatEuros } from '#shared/platform/money'
import type { RefundInput, TermsInput } from '#shared/season/memberships/memberships'
import { feeWrites, type Change, type NewPayment } from './books'
import { closedOut, dueCents, feeCents, receivedCents, type Membership } from './model'
import { noMembership, openChanges } from './paying'
import { membershipsOfMember } from './store'
import { termsOf } from './terms'

interface Target {
  season: string
  memberId: string
}

export async function openChange({ season, memberId }: Target, version?: number): Promise<Change> {
  const [change] = await openChanges([memberId], Number(season))
  if (!change) throw noMembership()
  if (version !== undefined && version !== change.after.version) throw staleVersion()
  return change
}

export async function changeTerms(
  target: Target,
  { planId, discount, paidBeforeCents, version }: TermsInput & { version: number },
  now: Date,
): Promise<Write[]> {
  const change = await openChange(target, version)
  if (change.after.cancelledAt) throw conflict('membership_cancelled', 'Cette adhésion est annulée.')
  const { terms, guard } = await termsOf({ planId, discount }, change.after)
  const after = { ...change.after, ...terms }
  if (paidBeforeCents !== undefined && paidBeforeCents !== (after.paidBeforeCents ?? 0)) {
    after.paidBeforeCents = paidBeforeCents
    if (paidBeforeCents > after.priceCents)
      throw invalid({ paidBeforeCents: `Ce montant dépasse le prix : ${formatEuros(after.priceCents)}` })
    if (receivedCents(after) < 0)
      throw invalid({ paidBeforeCents: "Cette somme a été remboursée : annulez d'abord le remboursement" })
  }
  // A refund made ahead of a lower price is that same reduction, whichever is entered first.
  const lowered = Math.max(0, feeCents(change.after) - feeCents(after))
  after.waivedCents = Math.max(0, (after.waivedCents ?? 0) - lowered)
  const writes = await feeWrites({ date: parisDate(now), changes: [{ ...change, after }] }, now)
  return guard ? [...writes, guard] : writes
}

/** Beyond what was overpaid, a refund lowers the fee: it never leaves more to pay. */
function refunded(
  membership: Membership,
  { amountCents, means, reason }: RefundInput,
  { date, field }: { date: string; field: string },
): [Membership, NewPayment] {
  const { memberId, season, paidCents } = membership
  const received = receivedCents(membership)
  if (amountCents > received)
    throw invalid({ [field]: `Un remboursement ne peut pas dépasser ce qui a été payé : ${formatEuros(received)}` })
  const waivedCents = Math.max(0, amountCents + Math.min(0, dueCents(membership)))
  const shares = [{ memberId, cents: -amountCents }]
  return [
    { ...membership, paidCents: paidCents - amountCents, waivedCents: (membership.waivedCents ?? 0) + waivedCents },
    { season, date, means, reason, amountCents: -amountCents, shares, waivedCents },
  ]
}

export async function refund(target: Target, input: RefundInput & { version: number }, now: Date): Promise<Write[]> {
  const [change, date] = [await openChange(target, input.version), parisDate(now)]
  const [after, payment] = refunded(change.after, input, { date, field: 'amountCents' })
  return feeWrites({ date, changes: [{ ...change, after }], payments: [payment] }, now)
}

/** A cancelled membership no longer makes a family known. */
async function withoutSeason(member: Member, cancelled: number): Promise<Write[]> {
  if (member.lastSeason !== cancelled) return []
  const last = (await membershipsOfMember(member.id)).find(
    ({ season, cancelledAt }) => season !== cancelled && !cancelledAt,
  )
  return [replaceMember(member, { ...member, lastSeason: last?.season })]
}

/** Asked again after a cheque has bounced, it gives up that sum too. */
export async function cancelMembership(
  target: Target,
  input: { refund?: RefundInput; version: number },
  now: Date,
): Promise<Write[]> {
  const [change, date] = [await openChange(target, input.version), parisDate(now)]
  const [left, payment] = input.refund
    ? refunded(change.after, input.refund, { date, field: 'refund.amountCents' })
    : [change.after]
  const after = closedOut({ ...left, cancelledAt: left.cancelledAt ?? now.toISOString() })
  return [
    ...(await feeWrites({ date, changes: [{ ...change, after }], payments: payment && [payment] }, now)),
    ...(await withoutSeason(change.member, after.season)),
  ]
}
