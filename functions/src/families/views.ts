import { holderNames } from '#core/names'
import { getMembers, type Account, type Member } from '#core/people'
import type { Family, MergeSide } from '#shared/families'
import { fullName } from '#shared/format'
import { allHoldings } from '../members/all-holdings'
import { ownAccount, versionOf } from '../members/store'
import { twinOf } from './accepting'
import { invitationsAbout, invitationsTo, stands } from './invitations'
import { mayRemove, removedWith } from './removal'
import { dependantIds } from './ties'

export async function readFamily(account: Account, now: Date): Promise<Family> {
  const [received, sent] = await Promise.all([
    invitationsTo(account.email),
    Promise.all(dependantIds(account).map(invitationsAbout)).then((lists) => lists.flat()),
  ])
  const members = await getMembers([...account.memberIds, ...received.map(({ memberId }) => memberId)])
  const nameOf = await holderNames([...members.values()].flatMap(({ guardianIds }) => guardianIds))

  return {
    members: account.memberIds
      .flatMap((id) => members.get(id) ?? [])
      .map((member) => ({
        ...member,
        hasLogin: Boolean(member.accountId),
        guardians: member.guardianIds.map((accountId) => ({
          accountId,
          name: nameOf(accountId),
          isRemovable: mayRemove(account, member, accountId, now),
          takesAlong:
            accountId === account.id
              ? []
              : removedWith(member, accountId, now).map((id) =>
                  id === member.accountId ? `le compte de ${member.firstName}` : nameOf(id),
                ),
        })),
        invitations: sent.filter((invitation) => invitation.memberId === member.id && stands(invitation, member)),
      })),
    received: received.flatMap((invitation) => {
      const member = members.get(invitation.memberId)
      if (!stands(invitation, member)) return []
      const twin =
        invitation.as === 'guardian'
          ? twinOf(
              member,
              dependantIds(account).flatMap((id) => members.get(id) ?? []),
            )
          : undefined
      return {
        ...invitation,
        memberName: member.firstName,
        senderName: nameOf(invitation.senderId),
        twinName: twin && fullName(twin),
      }
    }),
  }
}

export async function readSide(member: Member): Promise<MergeSide> {
  const reader = { emails: [], isSelf: true, isAlone: true }
  const [account, ...held] = await Promise.all([
    ownAccount(member),
    ...allHoldings.map(({ read }) => read(member.id, reader)),
  ])
  const counts = held.flatMap((each) => Object.entries(each)).map(([heading, rows]) => [heading, rows.length] as const)
  const holdings = Object.fromEntries(counts.filter(([, count]) => count > 0))
  return { ...member, account, version: versionOf(member, account), holdings }
}
