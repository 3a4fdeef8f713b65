import { isDeepStrictEqual } from 'node:util'
import { invalid, staleVersion } from '#platform/errors'
import { optimistically } from '#platform/writes'
import { personKey } from '#shared/people/members/family-rules'
import { profile, type MemberEdit } from '#shared/people/members/members'
import { alignLogin } from '../accounts/align'
import { changeAccount } from '../accounts/store'
import { guardRoles, guardStaff } from '../caller'
import { requireMember } from '../records'
import type { Acting } from '../serve'
import { accepted } from '../standing'
import { dropping, linkAddresses, notedAddressesOf } from './families/addresses'
import { ownAccount, replaceMember, versionOf } from './store'

const FIELDS = [...profile.keyof().options, 'email', 'contacts'] as const
const CLEARED = Object.fromEntries(FIELDS.map((field) => [field, undefined]))

/** As stored: with no undefined value, and no empty list. */
const stored = (value: unknown): unknown =>
  isDeepStrictEqual(value ?? [], []) ? undefined : JSON.parse(JSON.stringify(value))

/** The table first, so that a demotion counts at once. Sent again, an edit that is stored only finishes in Cognito. */
export async function editMember(
  id: string,
  { version, roles, ...details }: MemberEdit & { version: number },
  { caller, now, commit }: Acting,
): Promise<void> {
  const edited = await optimistically(async () => {
    const member = await requireMember(id)
    const account = await ownAccount(member)
    guardStaff(caller, account)
    if (!account && roles?.length) throw invalid({ roles: 'Un membre sans compte ne peut pas avoir de rôle' })

    const changesRoles = account && roles && String(roles.toSorted()) !== String(account.roles.toSorted())
    if (changesRoles) guardRoles(caller)
    const presumedAdult = member.presumedAdult ?? (changesRoles && roles.length > 0 ? true : undefined)
    const kept = notedAddressesOf({ id, ...details })
    const lost = notedAddressesOf(member).filter((email) => !kept.includes(email))
    const isVouchedFor = personKey(details) === personKey(member) ? member.isVouchedFor : true
    const after = {
      ...member,
      ...CLEARED,
      ...details,
      presumedAdult,
      isVouchedFor,
      droppedAddresses: dropping(member, lost),
    }
    const changesDetails = FIELDS.some((field) => !isDeepStrictEqual(stored(member[field]), stored(details[field])))
    const writes = [
      ...(changesDetails || presumedAdult !== member.presumedAdult
        ? [replaceMember(member, after), ...(await linkAddresses({ before: member, after }))]
        : []),
      ...(changesRoles ? await changeAccount(account, { ...accepted(account, now), roles }) : []),
    ]
    if (writes.length > 0 && version !== versionOf(member, account)) throw staleVersion()
    await commit(writes, undefined)
    return account && roles && { ...account, roles }
  })
  if (edited) await alignLogin(edited)
}
