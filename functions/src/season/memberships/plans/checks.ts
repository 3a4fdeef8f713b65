import { mend, type Checks, type Finding, type Snapshot } from '#platform/checks'
import type { ManagedPlan } from '#shared/season/memberships/plans'
import { insertPlan } from './store'

/** One way only: a plan stays in use after those who chose it are gone. */
function* plans(club: Snapshot): Iterable<Finding> {
  for (const about of club.all<ManagedPlan>('plan').filter(({ inUse }) => !inUse)) {
    const isChosenIn = (entity: string): boolean =>
      club.where<{ planId: string }>(entity, 'planId', about.id).length > 0
    if (['membership', 'preinscription'].some(isChosenIn))
      yield { about, problem: 'was chosen, and is not marked as in use', repair: [mend(about, { inUse: true })] }
  }
}

export const checks: Checks = { entities: { plan: insertPlan }, checks: { plans } }
