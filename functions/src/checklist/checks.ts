import { ownedByMembers, unindexed, type Checks } from '#core/checks'

export const checks: Checks = { entities: unindexed('checklist'), checks: { papers: ownedByMembers('checklist') } }
