import type { Client } from '#local/client'
import { createPlan } from '#server/site/articles/fixtures'
import type { Input } from '#shared/platform/contract'
import { seasonAt } from '#shared/platform/season'
import type { MembershipDetail, MembershipView } from '#shared/season/memberships/memberships'

type Enrolment = Input<'POST /api/memberships'>['body']

export const thisSeason = (): number => seasonAt(new Date())

let count = 0

export const newcomer = (email?: string): NonNullable<Enrolment['people'][number]['newcomer']> => ({
  firstName: 'Lou',
  lastName: `Cordage N${++count}`,
  birthDate: '2015-06-07',
  email,
})

/** On a plan of 110 €, this season; someone new unless given a member. */
export async function enrol(
  admin: Client,
  { memberId, ...changes }: Partial<Enrolment> & { memberId?: string } = {},
): Promise<MembershipView> {
  const people = changes.people ?? [
    { ...(memberId ? { memberId } : { newcomer: newcomer() }), planId: (await createPlan(admin)).id, discount: null },
  ]
  const { items } = await admin.call('POST /api/memberships', { body: { season: thisSeason(), people, ...changes } })
  return items[0] as MembershipView
}

export const pathOf = ({ season, memberId }: MembershipView): { season: string; memberId: string } => ({
  season: String(season),
  memberId,
})

export const readMembership = (treasurer: Client, membership: MembershipView): Promise<MembershipDetail> =>
  treasurer.call('GET /api/memberships/{season}/{memberId}', { params: pathOf(membership) })
