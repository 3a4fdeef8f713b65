import { ownedByMembers } from '#people/public'
import { unindexed, type Checks } from '#platform/checks'

export const checks: Checks = { entities: unindexed('checklist'), checks: { papers: ownedByMembers('checklist') } }
