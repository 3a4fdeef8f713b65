import { getMembers, isMinor, type Account, type Member } from '#core/people'

/** Those whose rights over their data an account uses. An adult who has a login of their own uses it. */
export async function familyOf(account: Account, now: Date): Promise<Member[]> {
  const members = await getMembers(account.memberIds)
  return account.memberIds
    .flatMap((id) => members.get(id) ?? [])
    .filter((member) => !member.accountId || member.accountId === account.id || isMinor(member, now))
}
