import { chunks } from '#platform/lists'
import { insert, optimistically, transact } from '#platform/writes'
import { getMembers, memberItem, newMember, type Member, type MemberDetails } from '#server/people/records'
import { parisDate } from '#shared/platform/format'
import { seasonAt } from '#shared/platform/season'
import { feeWrites } from '../books'
import type { Membership } from '../model'

export const THIS_SEASON = seasonAt(new Date())

export const checklistPath = (id: string, season = THIS_SEASON): { id: string; season: string } => ({
  id,
  season: String(season),
})

/** Memberships of 120 €, for any season and quick by the hundred. The books count only what `paidCents` leaves due. */
export async function storeMemberships(
  memberIds: string[],
  { paidCents: paidBeforeCents, ...changes }: Partial<Membership> = {},
): Promise<void> {
  const now = new Date()
  const terms = { season: THIS_SEASON, planId: 'pln_test', planName: 'Loisirs', priceCents: 120_00, paidCents: 0 }
  const stored = { ...terms, paidBeforeCents, createdAt: now.toISOString(), version: 0, ...changes }
  for (const members of chunks([...(await getMembers(memberIds)).values()], 45)) {
    const enrolled = members.map((member) => ({ member, after: { ...stored, memberId: member.id } }))
    await optimistically(async () => transact(await feeWrites({ date: parisDate(now), changes: enrolled }, now)))
  }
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
