import { isMinor, membersInOrder, type Account, type Member } from '#core/people'

/** Those whose rights over their data an account uses. An adult who has a login of their own uses it. */
export async function familyOf(account: Account, now: Date): Promise<Member[]> {
  const members = await membersInOrder(account.memberIds)
  return members.filter((member) => !member.accountId || member.accountId === account.id || isMinor(member, now))
}
