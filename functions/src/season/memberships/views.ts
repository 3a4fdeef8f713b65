import { paymentViews, tiesOf } from '#money/public'
import { everyMember, getMembers, recipientsOf, type Member } from '#people/public'
import type { Page } from '#platform/table'
import { nameKey } from '#shared/people/members/family-rules'
import type {
  Applicant,
  Candidate,
  EnrolmentChoices,
  MembershipDetail,
  MembershipView,
} from '#shared/season/memberships/memberships'
import { getPreinscription, preinscriptionsFrom } from '../enrolment/store'
import type { Change } from './books'
import { dueCents, receivedCents, type Membership } from './model'
import { activePlans } from './plans/store'
import { listMemberships, membershipsOf } from './store'

export const toView = (membership: Membership, { firstName, lastName, birthDate }: Member): MembershipView => ({
  ...membership,
  id: `${membership.season}/${membership.memberId}`,
  firstName,
  lastName,
  birthDate,
  waivedCents: membership.waivedCents ?? 0,
  paidCents: receivedCents(membership),
  paidBeforeCents: membership.paidBeforeCents ?? 0,
  dueCents: dueCents(membership),
})

async function withMembers(memberships: Membership[]): Promise<[Membership, Member][]> {
  const members = await getMembers(memberships.map(({ memberId }) => memberId))
  return memberships.flatMap((membership) => {
    const member = members.get(membership.memberId)
    return member ? [[membership, member]] : []
  })
}

export async function listSeason(season: number, cursor?: string): Promise<Page<MembershipView>> {
  const page = await listMemberships(season, cursor)
  return { ...page, items: (await withMembers(page.items)).map((pair) => toView(...pair)) }
}

/** Those who still owe something, and share a login or an address with the member. */
async function relativesOf(member: Member, season: number): Promise<MembershipView[]> {
  const ties = new Set(tiesOf(member))
  if (ties.size === 1) return []
  const owing = (await membershipsOf(season)).filter((each) => each.memberId !== member.id && dueCents(each) > 0)
  const related = (await withMembers(owing)).filter(([, other]) => tiesOf(other).some((tie) => ties.has(tie)))
  return related.map((pair) => toView(...pair))
}

export async function toDetail({ member, after: membership, due }: Change): Promise<MembershipDetail> {
  const [payments, relatives, plans] = await Promise.all([
    paymentViews(due),
    relativesOf(member, membership.season),
    activePlans(),
  ])

  return { ...toView(membership, member), dueId: due.id, payments, relatives, plans }
}

export async function readChoices(
  season: number,
  isOffered: (member: Member) => boolean,
  preinscriptionId?: string,
): Promise<EnrolmentChoices> {
  const [plans, members, current, previous, first] = await Promise.all([
    activePlans(),
    everyMember(),
    membershipsOf(season),
    membershipsOf(season - 1),
    preinscriptionId ? getPreinscription(preinscriptionId) : undefined,
  ])
  const enrolled = new Set(current.map(({ memberId }) => memberId))
  const lastPlans = new Map(previous.map(({ memberId, planId }) => [memberId, planId]))
  const toCandidate = (member: Member): Candidate => ({
    ...member,
    enrolled: enrolled.has(member.id),
    lastPlanId: lastPlans.get(member.id),
  })

  const sameAddress = first ? await preinscriptionsFrom(first.email, season) : []
  const siblings = sameAddress.filter(({ id, memberId = '' }) => id !== first?.id && !enrolled.has(memberId))
  const applicants = (first ? [first, ...siblings] : []).map(async (row): Promise<Applicant> => {
    // Wider than what enrolment refuses: a birth date or a name may have been mistyped.
    const resembles = (member: Member): boolean =>
      nameKey(member) === nameKey(row) ||
      (member.birthDate === row.birthDate && nameKey({ ...member, lastName: '' }) === nameKey({ ...row, lastName: '' }))
    const alike = row.memberId ? [] : members.filter(resembles)
    const reached = (await recipientsOf(alike)).find(({ email }) => email === row.email)?.members ?? []
    return { ...row, namesakes: alike.map((each) => ({ ...toCandidate(each), knowsAddress: reached.includes(each) })) }
  })
  return { plans, members: members.filter(isOffered).map(toCandidate), applicants: await Promise.all(applicants) }
}
