import {
  dependantIds,
  getAccounts,
  holderId,
  isShownTo,
  membersInOrder,
  type Caller,
  type Member,
} from '#people/public'
import type { Relative } from '#shared/office/member-page/member-page'
import { holds } from '#shared/platform/roles'

/** A treasurer knows of a child only once the child has been enrolled. */
export const isKnownTo = (caller: Caller, member: Member, now: Date): boolean =>
  isShownTo(caller, member, now) || member.lastSeason !== undefined

/** Their guardians, those whom they act for, and the others whom their guardians act for. */
export async function relativesOf(member: Member, caller: Caller, now: Date): Promise<Relative[]> {
  const accounts = await getAccounts([...member.guardianIds, ...(member.accountId ? [member.accountId] : [])])
  const own = accounts.get(member.accountId ?? '')
  const guardians = member.guardianIds.flatMap((id) => accounts.get(id) ?? [])
  const [above, below] = [guardians.map(holderId), own ? dependantIds(own) : []]
  const ids = new Set([...above, ...below, ...guardians.flatMap(dependantIds)])
  ids.delete(member.id)

  return (await membersInOrder([...ids]))
    .filter((relative) => !relative.erasedAt && isKnownTo(caller, relative, now))
    .map(({ id, firstName, lastName, phone, accountId = '' }) => ({
      id,
      firstName,
      lastName,
      tie: above.includes(id) ? 'guardian' : below.includes(id) ? 'dependant' : 'sibling',
      ...(holds(caller.roles, 'secretary') && above.includes(id) && { phone, email: accounts.get(accountId)?.email }),
    }))
}
