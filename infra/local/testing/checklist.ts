import { chunks } from '#core/lists'
import { memberItem, newMember, type Member, type MemberDetails } from '#core/people'
import { insert, transact } from '#core/writes'
import { parisDate, seasonOf } from '#shared/format'
import type { Membership } from '../../../functions/src/memberships/model'
import { membershipItem } from '../../../functions/src/memberships/store'

export const THIS_SEASON = seasonOf(parisDate(new Date()))

export const checklistPath = (id: string, season = THIS_SEASON): { id: string; season: string } => ({
  id,
  season: String(season),
})

/** Memberships of 120 €, with no entry in the books: for any season, and quick by the hundred. */
export async function storeMemberships(memberIds: string[], changes: Partial<Membership> = {}): Promise<void> {
  const terms = { season: THIS_SEASON, planId: 'pln_test', planName: 'Loisirs', priceCents: 120_00, paidCents: 0 }
  const stored = { ...terms, createdAt: new Date().toISOString(), version: 1, ...changes }
  for (const ids of chunks(memberIds, 100))
    await transact(ids.map((memberId) => insert(membershipItem({ ...stored, memberId }))))
}

/** Members who have no login, with their memberships. */
export async function storeEnrolled(
  people: (MemberDetails & Partial<Member>)[],
  changes?: Partial<Membership>,
): Promise<string[]> {
  const members = people.map((person) => ({ ...newMember(person, new Date()), ...person }))
  for (const some of chunks(members, 100)) await transact(some.map((member) => insert(memberItem(member))))
  const ids = members.map(({ id }) => id)
  await storeMemberships(ids, changes)
  return ids
}
