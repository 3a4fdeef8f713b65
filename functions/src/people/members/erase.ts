import { enqueue } from '#platform/outbox'
import type { Commit } from '#platform/serve'
import { optimistically, type Write } from '#platform/writes'
import { loginOf } from '../accounts/align'
import { changeAccount, closeAccount, weightOf } from '../accounts/store'
import { guardianAddresses, mailAddressesOf } from '../recipients'
import {
  adjustHeadcount,
  getAccounts,
  getMember,
  getMembers,
  noSuchMember,
  type Account,
  type Member,
} from '../records'
import { notedAddressesOf } from './families/addresses'
import { letGo } from './families/ties'
import { secondLook } from './merges'
import { blankMember, ownAccount } from './store'

async function anonymise(member: Member, now: Date, own?: Account, knowing: string[] = []): Promise<Write[]> {
  const account = own && { id: own.id, email: own.email }
  const [duplicates, mailed] = await Promise.all([getMembers(member.mergedIds ?? []), mailAddressesOf(member)])
  const known = {
    names: [member, ...duplicates.values()].map(({ firstName, lastName, birthDate }) => ({
      firstName,
      lastName,
      birthDate,
    })),
    addresses: [...new Set([...mailed, ...notedAddressesOf(member)])],
  }
  const toTell = (await guardianAddresses(member, now)).filter((email) => !knowing.includes(email))
  return [blankMember(member, now), enqueue({ kind: 'purge-member', memberId: member.id, account, known, toTell })]
}

async function leaveGuardians({ id, guardianIds }: Member): Promise<Write[]> {
  const guardians = [...(await getAccounts(guardianIds)).values()]
  const without = ({ memberIds: [holder, ...others] }: Account): Account['memberIds'] => [
    holder,
    ...others.filter((other) => other !== id),
  ]
  return (await Promise.all(guardians.map((each) => changeAccount(each, { memberIds: without(each) })))).flat()
}

/**
 * One transaction takes the name, the account and the family ties; the outbox then clears what grows with history.
 * Those whom the account acted for stay members, unless `withDependants` and nobody else can act for them.
 */
export function eraseMember(
  id: string,
  withDependants: boolean,
  now: Date,
  commit: Commit,
  toldAlready: string[] = [],
): Promise<void> {
  return optimistically(async () => {
    const member = await getMember(id)
    if (!member) throw noSuchMember()
    if (member.erasedAt) return

    const account = await ownAccount(member)
    const dependants = [...(await getMembers(account?.memberIds.slice(1) ?? [])).values()]
    const following = dependants.filter((each) => withDependants && !each.accountId && each.guardianIds.length === 1)

    const writes = [
      ...(await anonymise(member, now, account, toldAlready)),
      ...(account ? await closeAccount(account, (await loginOf(account))?.sub) : []),
      ...(await leaveGuardians(member)),
      ...(
        await Promise.all(following.map((each) => anonymise(each, now, undefined, account && [account.email])))
      ).flat(),
      ...(account
        ? letGo(
            account,
            dependants.filter((each) => !following.includes(each)),
          )
        : []),
      ...adjustHeadcount(-weightOf(account) - following.length),
      secondLook(
        [member, ...following].map((each) => each.id),
        now,
      ),
    ]
    await commit(writes, undefined, { subjects: following.map((each) => each.id) })
  })
}
