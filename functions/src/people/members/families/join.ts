import type { Refusal } from '#platform/errors'
import { enqueue, outboxId } from '#platform/outbox'
import { optimistically, transact, tryTransact } from '#platform/writes'
import { isSamePerson } from '#shared/people/members/family-rules'
import { parisDate } from '#shared/platform/format'
import { acceptAccount } from '../../accounts/store'
import {
  emailKey,
  findAccount,
  getAccount,
  getMember,
  getMembers,
  isMinor,
  officeMemberIds,
  type Account,
  type Member,
  type MemberDetails,
} from '../../records'
import { replaceMember } from '../store'
import { dropLink, linksTo, notedAddressesOf, replaceAddress, type AddressLink } from './addresses'
import { leftOut } from './notices'
import { obstacle, tieForClub } from './ties'

/** What fits in the five seconds that Cognito gives a trigger. */
const JOINED_AT_ONCE = 8

/** An adult with a login answers for themself: their contact is only someone to call. */
const isIndependent = (member: Member, now: Date): boolean =>
  Boolean(member.accountId) && !(member.birthDate && isMinor(member, now))

/** An invited account has proved nothing yet: its invitation may have gone to a wrong address. */
async function verifiedAccount(email: string): Promise<Account | undefined> {
  const account = await findAccount(emailKey(email))
  return account?.invitedAt ? undefined : account
}

/** Once a day for an address, which a whole group may share. */
async function tellOffice(email: string, { message }: Refusal, now: Date): Promise<void> {
  const memberIds = await officeMemberIds()
  const id = outboxId('left-out', email, parisDate(now))
  await tryTransact([enqueue({ kind: 'notice', memberIds, message: leftOut(email, message) }, id)])
}

async function follow(link: AddressLink, now: Date): Promise<void> {
  const [account, member] = await Promise.all([verifiedAccount(link.email), getMember(link.memberId)])
  if (!account) return
  const waits = member && notedAddressesOf(member).includes(link.email) && !account.memberIds.includes(member.id)
  // Staff have noted this address for someone whom the account already acts for.
  if (member?.guardianIds.includes(account.id)) return transact([dropLink(link), ...tieForClub(account, member, now)])
  if (member?.accountId === account.id) await tryTransact([acceptAccount(account.id, now)])
  if (!waits || isIndependent(member, now)) return transact([dropLink(link)])
  const refusal = obstacle(account, member)
  if (refusal) await tellOffice(link.email, refusal, now)
  await transact([dropLink(link), ...(refusal ? [] : tieForClub(account, member, now))])
}

/** Brings the members who wait for an address into the account that has verified it. Harmless to repeat. */
export async function joinFamily(email: string, now: Date): Promise<void> {
  for (const link of await linksTo(email)) await optimistically(() => follow(link, now))
}

/** Joins families during the sign-in, so that the first screen shows them. */
export async function joinAtSignIn(email: string, now: Date): Promise<void> {
  const links = await linksTo(email)
  for (const link of links.slice(0, JOINED_AT_ONCE)) await optimistically(() => follow(link, now))
  if (links.length > JOINED_AT_ONCE) await transact([enqueue({ kind: 'join-families', emails: [email] })])
}

/** Who holds a new account: the member whom the club knows under this address and name, if any, with the new details. */
export async function holderFor(email: string, details: MemberDetails): Promise<Member | MemberDetails> {
  const waiting = await getMembers((await linksTo(email)).map(({ memberId }) => memberId))
  const namesakes = [...waiting.values()].filter(
    (member) => !member.accountId && notedAddressesOf(member).includes(email) && isSamePerson(member, details),
  )
  // Without two birth dates to compare, a parent could be taken for the child who bears their name.
  const [undated, rival] = namesakes.filter((member) => member.email === email)
  const known = namesakes.find(({ birthDate }) => birthDate && details.birthDate) ?? (rival ? undefined : undated)
  return known ? { ...known, ...details, birthDate: details.birthDate ?? known.birthDate } : details
}

/** After a change of address: what the club noted for the family follows, and those who wait for the new one join. */
export async function readdressFamily(accountId: string, from: string, now: Date): Promise<void> {
  const account = await getAccount(accountId)
  if (!account) return
  for (const id of account.memberIds)
    await optimistically(async () => {
      const member = await getMember(id)
      if (member && notedAddressesOf(member).includes(from))
        await transact([replaceMember(member, replaceAddress(member, from, account.email))])
    })
  await joinFamily(account.email, now)
}
