import { absorb, getDue, saveDue, type Due } from '#money/public'
import { conflict } from '#platform/errors'
import { atVersion, remove, type Write } from '#platform/writes'
import { formatEuros } from '#shared/platform/money'
import { seasonName } from '#shared/platform/season'
import type { FeeChoice, FeeConflict } from '#shared/season/memberships/memberships'
import { balanceOf, sourceOf } from './books'
import { feeCents, receivedCents, type Membership } from './model'
import { getMembership, membershipKey, membershipsOfMember, saveMembership } from './store'

// One person owes one fee a season, so a merge keeps one of two memberships, with the payments of both.

const isMarked = ({ paidBeforeCents = 0 }: Membership): boolean => paidBeforeCents > 0

/** « Déjà réglée » on one record may be the very payment that the other holds, or a second one. */
const mayBeOnePayment = (a: Membership, b: Membership): boolean =>
  (isMarked(a) && b.paidCents > 0) || (isMarked(b) && a.paidCents > 0)

const differ = (a: Membership, b: Membership): boolean =>
  !a.cancelledAt && !b.cancelledAt && (a.planId !== b.planId || feeCents(a) !== feeCents(b))

const toSide = (membership: Membership): FeeConflict['kept'] => ({
  planName: membership.planName,
  feeCents: feeCents(membership),
  paidCents: membership.paidCents,
  paidBeforeCents: membership.paidBeforeCents ?? 0,
})

async function conflicting(keptId: string, duplicateId: string): Promise<[Membership, Membership][]> {
  const [kept, duplicates] = await Promise.all([membershipsOfMember(keptId), membershipsOfMember(duplicateId)])
  return duplicates.flatMap((duplicate): [Membership, Membership][] => {
    const twin = kept.find(({ season }) => season === duplicate.season)
    return twin && (differ(twin, duplicate) || mayBeOnePayment(twin, duplicate)) ? [[twin, duplicate]] : []
  })
}

/** The seasons for which staff must say what stays. */
export const feeConflicts = async (keptId: string, duplicateId: string): Promise<FeeConflict[]> =>
  (await conflicting(keptId, duplicateId)).map(([kept, duplicate]) => ({
    season: kept.season,
    kept: toSide(kept),
    duplicate: toSide(duplicate),
    asksPlan: differ(kept, duplicate),
    asksPayment: mayBeOnePayment(kept, duplicate),
  }))

/** Goes with the merge, and leaves the choices where the worker will find them. */
export async function chooseFees(keptId: string, duplicateId: string, choices: FeeChoice[]): Promise<Write[]> {
  return (await conflicting(keptId, duplicateId)).map(([kept, duplicate]) => {
    const onMerge = choices.find(({ season }) => season === kept.season)
    const both = `Les deux fiches ont une adhésion ${seasonName(kept.season)}`
    if (differ(kept, duplicate) && !onMerge?.keep) {
      const plans = [kept, duplicate].map((each) => `« ${each.planName} », ${formatEuros(receivedCents(each))} payés`)
      throw conflict('choose_fee', `${both} (${plans.join(' ; ')}). Choisissez celle qui reste.`)
    }
    if (mayBeOnePayment(kept, duplicate) && onMerge?.isOnePayment === undefined)
      throw conflict(
        'choose_fee',
        `${both}, l'une notée déjà réglée et l'autre payée. Indiquez s'il s'agit du même paiement.`,
      )
    return saveMembership({ ...duplicate, onMerge })
  })
}

/** Where nobody was asked, as when a family joins two records, the one that is paid stays. */
function mainOf(kept: Membership, duplicate: Membership): Membership {
  if (kept.cancelledAt || duplicate.cancelledAt) return duplicate.cancelledAt ? kept : duplicate
  const keep = duplicate.onMerge?.keep ?? (receivedCents(duplicate) > receivedCents(kept) ? 'duplicate' : 'kept')
  return keep === 'kept' ? kept : duplicate
}

/** Two marks are of one payment. A mark and a real payment are two, and show as an overpayment, unless staff say not. */
function paidBefore(a: Membership, b: Membership, isOnePayment = false): number {
  const left = ({ paidBeforeCents = 0 }: Membership, twin: Membership): number =>
    isOnePayment ? Math.max(0, paidBeforeCents - Math.max(0, twin.paidCents)) : paidBeforeCents
  return Math.max(left(a, b), left(b, a))
}

export async function moveMembership(duplicate: Membership, memberId: string, now: Date): Promise<Write[]> {
  const kept = await getMembership(memberId, duplicate.season)
  const main = kept ? mainOf(kept, duplicate) : duplicate
  const other = main === kept ? duplicate : kept
  const after = { ...main, memberId, onMerge: undefined, version: kept?.version ?? 0 }
  const due = { ...(await getDue(main.dueId)), memberId, source: sourceOf(after) }
  const gone = remove(membershipKey(duplicate.memberId, duplicate.season), atVersion(duplicate.version))

  const moved = (fee: Due, writes: Write[]): Write[] => [
    gone,
    saveMembership({ ...after, ...balanceOf(fee) }),
    ...writes,
  ]

  // What the club kept of two cancelled memberships stays as it is.
  if (!other || main.cancelledAt) return moved(due, [saveDue(due)])
  const paidBeforeCents = paidBefore(main, other, duplicate.onMerge?.isOnePayment)
  const booked = await absorb({ ...due, paidBeforeCents }, { ...(await getDue(other.dueId)), memberId }, now)
  return booked ? moved(booked.dues[0] as Due, booked.writes) : moved(due, [saveDue(due)])
}
