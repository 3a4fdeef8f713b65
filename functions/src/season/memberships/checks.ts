import { entryOf, reversalsOf, type EntryRecord } from '#money/public'
import { ownedByMembers } from '#people/public'
import { mend, unindexed, type Checks, type Finding, type Snapshot } from '#platform/checks'
import type { Item } from '#platform/table'
import { sum } from '#shared/platform/money'
import type { ManagedPlan } from '#shared/season/memberships/plans'
import { chargedCents, shareOf, type Membership, type Payment } from './model'
import { insertPlan } from './plans/store'
import { membershipItem, membershipKey, paymentKey } from './store'

const feeEntries = (club: Snapshot, kind: EntryRecord['kind']): (EntryRecord & Item)[] =>
  club.where<EntryRecord>('entry', 'kind', kind).filter(({ source }) => source?.type === 'membership')

function* payments(club: Snapshot): Iterable<Finding> {
  for (const about of club.all<Payment>('payment')) {
    const { id, amountCents, shares, season, status } = about
    const shared = sum(shares.map(({ cents }) => cents))
    if (shared !== amountCents) yield { about, problem: `is of ${amountCents} cents, and its shares of ${shared}` }
    for (const { memberId } of shares)
      if (!club.at(membershipKey(memberId, season)))
        yield { about, problem: `pays for ${memberId}, who has no membership` }
    if (entryOf(club, id)?.amountCents !== amountCents)
      yield { about, problem: `is not in the books for ${amountCents} cents` }
    const reversals = reversalsOf(club, id).length
    if (reversals !== (status === 'received' ? 0 : 1))
      yield { about, problem: `is ${status}, and reversed ${reversals} times` }
  }
  for (const about of feeEntries(club, 'collection'))
    if (!about.reversalOf && !club.at(paymentKey(about.id))) yield { about, problem: 'has no payment' }
}

function* memberships(club: Snapshot): Iterable<Finding> {
  // A sum of damaged payments would be no better than the stored one.
  const canRepair = [...payments(club)].length === 0
  for (const about of club.all<Membership>('membership')) {
    const { memberId, season } = about
    const own = club
      .where<Payment>('payment', 'season', season)
      .filter(({ shares }) => shares.some((share) => share.memberId === memberId))
    const paidCents = sum(own.filter(({ status }) => status === 'received').map((each) => shareOf(each, memberId)))
    const paymentIds = own.map(({ id }) => id).toSorted()
    const repair = canRepair ? [mend(about, { paidCents, paymentIds })] : undefined
    if (about.paidCents !== paidCents)
      yield { about, problem: `counts ${about.paidCents} cents as paid, and its payments ${paidCents}`, repair }
    else if (String((about.paymentIds ?? []).toSorted()) !== String(paymentIds))
      yield { about, problem: `does not list its payments, [${paymentIds}]`, repair }
  }
}

/** With `payments`, this makes the balance of a season's members in the books what they still owe. */
function* fees(club: Snapshot): Iterable<Finding> {
  const charges = feeEntries(club, 'receivable')
  const seasonOf = ({ source }: EntryRecord): number => parseInt(source?.id ?? '')
  const seasons = [...club.all<Membership>('membership').map(({ season }) => season), ...charges.map(seasonOf)]
  for (const season of new Set(seasons)) {
    const charged = sum(club.where<Membership>('membership', 'season', season).map(chargedCents))
    const booked = sum(charges.filter((entry) => seasonOf(entry) === season).map(({ amountCents }) => amountCents))
    const about = { pk: 'MEMBERSHIPS', sk: String(season) }
    if (charged !== booked) yield { about, problem: `charge ${charged} cents, and the books count ${booked}` }
  }
}

/** One way only: a plan stays in use after those who chose it are gone. */
function* plans(club: Snapshot): Iterable<Finding> {
  for (const about of club.all<ManagedPlan>('plan').filter(({ inUse }) => !inUse)) {
    const isChosenIn = (entity: string): boolean =>
      club.where<{ planId: string }>(entity, 'planId', about.id).length > 0
    if (['membership', 'preinscription'].some(isChosenIn))
      yield { about, problem: 'was chosen, and is not marked as in use', repair: [mend(about, { inUse: true })] }
  }
}

export const checks: Checks = {
  entities: { membership: membershipItem, plan: insertPlan, ...unindexed('payment', 'renewal', 'checklist') },
  checks: {
    payments,
    memberships,
    fees,
    enrolled: ownedByMembers('membership', { outlives: true }),
    plans,
    papers: ownedByMembers('checklist'),
  },
}
