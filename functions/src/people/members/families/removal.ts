import { enqueue } from '#platform/outbox'
import type { Write } from '#platform/writes'
import { fullName } from '#shared/platform/format'
import { closeAccount, weightOf } from '../../accounts/store'
import { adjustHeadcount, getAccounts, isMinor, membersInOrder, type Account, type Member } from '../../records'
import { replaceMember } from '../store'
import { replaceAddress } from './addresses'
import { barred, broughtInBy, THE_CLUB, withoutInviter } from './lineage'
import { guardianRemoved, ownLoginClosed } from './notices'
import { dependantIds, letGo, setDependants } from './ties'

/** A guardian removes only themselves or someone whom they invited: the club decides between parents. */
export function mayRemove(caller: Account, member: Member, guardianId: string, now: Date): boolean {
  if (member.accountId === caller.id) return !isMinor(member, now)
  return guardianId === caller.id || broughtInBy(member, caller.id).includes(guardianId)
}

/**
 * The logins that go when a guardian is removed. A child's own login is among them if that guardian gave it, since it
 * may be another address of theirs.
 */
export const removedWith = (member: Member, guardianId: string, now: Date): string[] =>
  broughtInBy(member, guardianId).filter((id) => id !== member.accountId || isMinor(member, now))

/** The address leaves the member's contacts too, or the club's mail would still reach it. */
const without = (member: Member, { id, email }: Account): Member => ({
  ...replaceAddress(member, email),
  accountId: member.accountId === id ? undefined : member.accountId,
  guardianIds: member.guardianIds.filter((other) => other !== id),
  invitedBy: withoutInviter(member, id),
})

async function cutOff(account: Account, member: Member): Promise<Write[]> {
  const others = dependantIds(account).filter((id) => id !== member.id)
  if (account.id !== member.accountId) return [setDependants(account, others)]
  const dependants = await membersInOrder(others)
  return [...(await closeAccount(account)), ...letGo(account, dependants), ...adjustHeadcount(1 - weightOf(account))]
}

/** `byId` is an account, or `THE_CLUB`. A guardian who leaves takes nobody along. Removing twice does nothing more. */
export async function removeGuardian(member: Member, guardianId: string, byId: string, now: Date): Promise<Write[]> {
  // Staff may act from a page on which the guardian had not left yet.
  const hasHeirs =
    byId === THE_CLUB && guardianId !== member.accountId && removedWith(member, guardianId, now).length > 0
  if (!member.guardianIds.includes(guardianId) && !hasHeirs) return []
  const isLeaving = guardianId === byId
  const ids = [guardianId, ...(isLeaving ? [] : removedWith(member, guardianId, now))]
  // A login that holds a role is closed only by an admin.
  const accounts = [...(await getAccounts(ids)).values()].filter(
    ({ id, roles }) => id !== member.accountId || roles.length === 0,
  )
  const after = accounts.reduce(
    (left, account) => without(isLeaving ? left : barred(left, account, byId), account),
    member,
  )
  const tell = ({ id, email }: Account): Write =>
    enqueue({
      kind: 'mail',
      to: email,
      message: id === member.accountId ? ownLoginClosed : guardianRemoved(fullName(member)),
    })
  return [
    replaceMember(member, after),
    ...(await Promise.all(accounts.map((account) => cutOff(account, member)))).flat(),
    ...(isLeaving ? [] : accounts.map(tell)),
  ]
}
