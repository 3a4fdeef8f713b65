// For the discount, a family is the people whose mail goes to one address.
import { emailKey, findAccount, getMembers, linksTo, membersInOrder, recipientsOf, type Member } from '#people/public'
import { personKey } from '#shared/people/members/family-rules'
import { FAMILY_DISCOUNT, isSamePayer, type Payer } from '#shared/season/memberships/prices'
import { everyMembership } from '../memberships/store'
import { isSettled, stateOf } from './states'
import type { StoredPreinscription as Row } from './store'

/** The members whom an address acts for, or would once it had a login. Only for an address that is proven. */
export async function membersAt(email: string): Promise<Member[]> {
  const [account, links] = await Promise.all([findAccount(emailKey(email)), linksTo(email)])
  return membersInOrder([...(account?.memberIds ?? []), ...links.map(({ memberId }) => memberId)])
}

export async function readAddresses(members: Member[]): Promise<(memberId?: string) => string[]> {
  const addresses = new Map<string | undefined, string[]>()
  for (const { email, members: reached } of await recipientsOf(members))
    for (const { id } of reached) addresses.set(id, [...(addresses.get(id) ?? []), email])
  return (memberId) => addresses.get(memberId) ?? []
}

/** Gives the payers at some addresses: the season's members, and those whose form is still to be validated. */
export async function readFamilies(season: number, rows: Row[]): Promise<(emails: string[]) => Payer[]> {
  const memberships = new Map((await everyMembership(season)).map((each) => [each.memberId, each]))
  const members = await getMembers([...memberships.keys(), ...rows.flatMap(({ memberId }) => memberId ?? [])])
  const addressesOf = await readAddresses([...members.values()])

  return (emails) => {
    const isOurs = (theirs: string[]): boolean => theirs.some((email) => emails.includes(email))
    const enrolled = [...memberships.values()].flatMap((membership) => {
      const member = members.get(membership.memberId)
      return member && isOurs(addressesOf(member.id)) ? { ...member, ...membership } : []
    })
    const forms = rows
      .filter((row) => isOurs([row.email, ...addressesOf(row.memberId)]))
      .filter((row) => !enrolled.some((each) => isSamePayer(each, row) && isSettled(stateOf(row, each))))
    const payers = [
      ...forms.map((row) => ({ ...row, discountCents: row.discountCents ?? 0 })),
      ...enrolled
        .filter(({ cancelledAt }) => !cancelledAt)
        .map(({ discount, ...each }) => ({
          ...each,
          discountCents: discount?.reason === FAMILY_DISCOUNT ? discount.amountCents : 0,
        })),
    ].filter(({ priceCents }) => priceCents > 0)
    return [...new Map(payers.map((payer) => [personKey(payer), payer])).values()]
  }
}
