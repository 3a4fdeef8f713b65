import { get, queryAll, type Item, type Key } from '#core/table'
import type { Membership } from './model'

export const membershipKey = (memberId: string, season: number): Key => ({
  pk: `MEMBER#${memberId}`,
  sk: `MEMBERSHIP#${season}`,
})

export const membershipItem = (membership: Membership): Membership & Item => ({
  ...membership,
  ...membershipKey(membership.memberId, membership.season),
  entity: 'membership',
  gsi1pk: `MEMBERSHIPS#${membership.season}`,
  gsi1sk: membership.memberId,
})

export const getMembership = (memberId: string, season: number): Promise<Membership | undefined> =>
  get(membershipKey(memberId, season))

/** Without those cancelled. */
export async function membershipsOf(season: number): Promise<Membership[]> {
  const all = await queryAll<Membership>({ index: 'gsi1', pk: `MEMBERSHIPS#${season}` })
  return all.filter(({ cancelledAt }) => !cancelledAt)
}
