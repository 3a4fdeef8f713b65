import { newId } from '#platform/ids'
import { chunks } from '#platform/lists'
import { insert, optimistically, transact } from '#platform/writes'
import { getMembers, memberItem, newMember, type Member, type MemberDetails } from '#server/people/records'
import { parisDate } from '#shared/platform/format'
import { seasonAt } from '#shared/platform/season'
import { bookFees, feeOf } from '../books'
import type { Membership } from '../model'

export const THIS_SEASON = seasonAt(new Date())

export const checklistPath = (id: string, season = THIS_SEASON): { id: string; season: string } => ({
  id,
  season: String(season),
})

/** Memberships of 120 €, for any season and quick by the hundred. The books count only what `paidCents` leaves due. */
export async function storeMemberships(
  memberIds: string[],
  { paidCents: paidBeforeCents = 0, ...changes }: Partial<Membership> = {},
): Promise<void> {
  const now = new Date()
  const terms = { season: THIS_SEASON, planId: 'pln_test', planName: 'Loisirs', priceCents: 120_00, paidCents: 0 }
  const stored = { ...terms, paidBeforeCents, createdAt: now.toISOString(), version: 0, ...changes }
  for (const members of chunks([...(await getMembers(memberIds)).values()], 30)) {
    const enrolled = members.map((member) => {
      const after = { ...stored, memberId: member.id, dueId: newId('fee') }
      return { member, after, due: { ...feeOf(after, parisDate(now)), paidBeforeCents } }
    })
    await optimistically(async () => transact((await bookFees(enrolled, { date: parisDate(now) }, now)).writes))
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
