import { checkDocument } from '#money/public'
import { ownedByMembers } from '#people/public'
import { mend, unindexed, type Checks, type Finding, type Snapshot } from '#platform/checks'
import type { ManagedPlan } from '#shared/season/memberships/plans'
import { balanceOf } from './books'
import { askedCents, type Membership } from './model'
import { insertPlan } from './plans/store'
import { membershipItem } from './store'

function* fees(club: Snapshot): Iterable<Finding> {
  for (const about of club.all<Membership>('membership'))
    yield* checkDocument(club, about, { dueId: about.dueId, amountCents: askedCents(about) }, balanceOf)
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
  entities: { membership: membershipItem, plan: insertPlan, ...unindexed('renewal', 'checklist') },
  checks: {
    fees,
    enrolled: ownedByMembers('membership', { outlives: true }),
    plans,
    papers: ownedByMembers('checklist'),
  },
}
