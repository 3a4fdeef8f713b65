import type { Family } from '#shared/people/members/families'
import { fullName } from '#shared/platform/format'
import { holderNames } from '../../names'
import { getMembers, type Account } from '../../records'
import { twinOf } from './guardians'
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
