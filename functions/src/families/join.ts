import { emailKey, findAccount, getMember, isMinor, type Account, type Member } from '#core/people'
import { optimistically, transact } from '#core/writes'
import { addressesOf, dropLink, linksTo, type AddressLink } from './addresses'
import { obstacle, tie } from './ties'

/** An adult with a login answers for themself: their contact is only someone to call. */
const isIndependent = (member: Member, now: Date): boolean =>
  Boolean(member.accountId) && !(member.birthDate && isMinor(member, now))

/** An invited account has proved nothing yet: its invitation may have gone to a wrong address. */
async function verifiedAccount(email: string): Promise<Account | undefined> {
  const account = await findAccount(emailKey(email))
  return account?.invitedAt ? undefined : account
}

async function follow(link: AddressLink, now: Date): Promise<void> {
  const [account, member] = await Promise.all([verifiedAccount(link.email), getMember(link.memberId)])
  if (!account) return
  const joins = member && addressesOf(member).includes(link.email) && !isIndependent(member, now)
  await transact([dropLink(link), ...(joins && !obstacle(account, member) ? tie(account, member) : [])])
}

/** Brings the members who wait for an address into the account that has verified it. Harmless to repeat. */
export async function joinFamily(email: string, now: Date): Promise<void> {
  for (const link of await linksTo(email)) await optimistically(() => follow(link, now))
}
