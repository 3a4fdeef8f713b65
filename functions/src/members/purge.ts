import type { Erased } from '#core/holdings'
import { getMember, getMembers, loginKey } from '#core/people'
import { remove, transact } from '#core/writes'
import { deleteLogin } from '../accounts/logins'
import { linkedSubs } from '../accounts/store'
import { allHoldings } from './all-holdings'
import { blankMember } from './store'
import { clearUnsent } from './unsent'

/** Clears what an erased member leaves behind, under each id that they have had. A second run takes up what is left. */
export async function purgeMember(erased: Erased): Promise<void> {
  const duplicates = await getMembers((await getMember(erased.memberId))?.mergedIds ?? [])
  for (const duplicate of duplicates.values())
    if (duplicate.mergedInto) await transact([blankMember(duplicate, new Date())])
  for (const each of [erased, ...[...duplicates.keys()].map((memberId) => ({ memberId }))])
    for (const { erase } of allHoldings) await erase(each)
  await clearUnsent(erased, new Date())
}

/** By `sub`, never by address: someone may have signed up with it since. */
export async function deleteLogins(accountId: string, sub?: string): Promise<void> {
  for (const each of new Set([...(await linkedSubs(accountId)), ...(sub ? [sub] : [])])) {
    await deleteLogin(each)
    await transact([remove(loginKey(each))])
  }
}
