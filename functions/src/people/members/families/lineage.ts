import { conflict } from '#platform/errors'
import { digest } from '#platform/ids'
import { invitedThrough } from '#shared/people/members/family-rules'
import { loginsOf } from '../../recipients'
import type { Account, Member } from '../../records'

// Who let whom into a member's family, and who shut whom out.

/** Stands in `removedBy` for staff. */
export const THE_CLUB = 'club'

/** The member's logins that this guardian invited, directly or through others. */
export const broughtInBy = (member: Member, guardianId: string): string[] =>
  invitedThrough(member.invitedBy, guardianId).filter((id) => loginsOf(member).includes(id))

/** Those whom a leaving guardian invited pass to whoever invited that guardian. With nobody, they stay the leaver's, whom staff can still remove. */
export function withoutInviter({ invitedBy = {} }: Member, leavingId: string): Record<string, string> {
  const { [leavingId]: heir = leavingId, ...others } = invitedBy
  const passed = Object.entries(others).map(([id, by]) => [id, by === leavingId ? heir : by])
  return Object.fromEntries(passed.filter(([id, by]) => by !== id)) as Record<string, string>
}

/** Replaces `fromId` with `intoId` in the member's links, when two accounts are merged. */
export function withAccountRenamed(member: Member, fromId: string, intoId: string): Member {
  const rename = (id: string): string => (id === fromId ? intoId : id)
  const renamed = (links: Record<string, string> = {}): Record<string, string> =>
    Object.fromEntries(
      Object.entries(links)
        .map(([id, by]) => [rename(id), rename(by)])
        .filter(([id, by]) => id !== by),
    ) as Record<string, string>
  const guardianIds = [...new Set(member.guardianIds.map(rename))]
  return { ...member, guardianIds, invitedBy: renamed(member.invitedBy), removedBy: renamed(member.removedBy) }
}

type Login = Pick<Account, 'email'> & { id?: string }

/** The address too, since its holder could close the account and open another. */
const marksOf = ({ id, email }: Login): string[] => [...(id ? [id] : []), digest('removed', email)]

export const removerOf = (member: Member, login: Login): string | undefined =>
  marksOf(login)
    .map((mark) => member.removedBy?.[mark])
    .find(Boolean)

export const barred = (member: Member, login: Login, byId: string): Member => ({
  ...member,
  removedBy: { ...member.removedBy, ...Object.fromEntries(marksOf(login).map((mark) => [mark, byId])) },
})

export function readmitted(member: Member, login: Login): Member {
  const others = Object.entries(member.removedBy ?? {}).filter(([mark]) => !marksOf(login).includes(mark))
  return { ...member, removedBy: others.length > 0 ? Object.fromEntries(others) : undefined }
}

/** Only whoever removed a login may invite it back. */
export function assertMayInvite(member: Member, login: Login, senderId: string): void {
  if ((removerOf(member, login) ?? senderId) !== senderId)
    throw conflict(
      'guardian_removed',
      `Cette personne a été retirée des responsables de ${member.firstName}. Seuls le club et celui ou celle qui l'a retirée peuvent la faire revenir.`,
    )
}
