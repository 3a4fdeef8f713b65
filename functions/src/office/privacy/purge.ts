import { writeOffDebts } from '#money/public'
import {
  blankMember,
  deleteLogin,
  dependantErased,
  dropAllowances,
  getAccount,
  getAccounts,
  getAllowance,
  getMember,
  getMembers,
  isMinor,
  linkedSubs,
  loginKey,
  loginsOf,
  type Erased,
  type Member,
} from '#people/public'
import { enqueue, enqueueEach, type Tasks } from '#platform/outbox'
import { remove, transact } from '#platform/writes'
import { allHoldings, allOwners } from '../everything'
import { clearUnsent, farewellId } from './unsent'

/** Clears what an erased member leaves behind, under each id that they have had. A second run takes up what is left. */
export async function purgeMember(erased: Erased): Promise<void> {
  const duplicates = await getMembers((await getMember(erased.memberId))?.mergedIds ?? [])
  for (const duplicate of duplicates.values())
    if (duplicate.mergedInto) await transact([blankMember(duplicate, new Date())])
  for (const each of [erased, ...[...duplicates.keys()].map((memberId) => ({ memberId }))])
    for (const { erase } of await allHoldings()) await erase(each)
  await writeOffDebts(await allOwners(), erased.memberId, new Date())
  await clearUnsent(erased, new Date())
  const message = dependantErased(erased.known?.names[0]?.firstName ?? '')
  await enqueueEach(
    (erased.toTell ?? []).map((to) => [enqueue({ kind: 'mail', to, message }, farewellId(erased.memberId, to))]),
  )
}

/** Frees what is held for those of these members who are left with no login that could use it. */
export async function releaseMembers({ accountId, memberIds }: Tasks['release-members']): Promise<void> {
  // Reactivated before this ran, an account keeps its seats.
  if ((await getAccount(accountId))?.status === 'active') return
  // A newcomer may have booked for a child, and then left them.
  const booked = (await getAllowance<{ memberId: string }>(accountId, 'seats'))?.refs ?? []
  const members = [...(await getMembers([...memberIds, ...booked.map(({ memberId }) => memberId)])).values()]
  const logins = await getAccounts(members.flatMap(loginsOf))
  const isStranded = (member: Member): boolean =>
    (member.accountId === accountId && !isMinor(member, new Date())) ||
    loginsOf(member).every((id) => logins.get(id)?.status !== 'active')
  // What a duplicate held is on its way to the member who stays.
  const stranded = members.filter((member) => !member.mergedInto && isStranded(member)).map(({ id }) => id)
  for (const { release } of await allHoldings()) await release?.(stranded)
}

/** By `sub`, never by address: someone may have signed up with it since. */
export async function deleteLogins(accountId: string, sub?: string): Promise<void> {
  for (const each of new Set([...(await linkedSubs(accountId)), ...(sub ? [sub] : [])])) {
    await deleteLogin(each)
    await transact([remove(loginKey(each))])
  }
  await releaseMembers({ accountId, memberIds: [] })
  await dropAllowances(accountId)
}
