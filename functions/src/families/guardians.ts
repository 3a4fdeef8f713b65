import { conflict, forbidden, invalid, notFound } from '#core/errors'
import { enqueue, notify } from '#core/outbox'
import {
  adjustHeadcount,
  getAccount,
  getAccounts,
  getMember,
  getMembers,
  isMinor,
  memberItem,
  newMember,
  noSuchMember,
  requireMember,
  type Account,
  type Member,
  type MemberDetails,
} from '#core/people'
import { spend } from '#core/quota'
import { insert, type Write } from '#core/writes'
import { isSamePerson, MAX_GUARDIANS, nameKey } from '#shared/family-rules'
import { fullName } from '#shared/format'
import { findInvitation, invitationId, putInvitation, spendInvitation, stands, type Invitation } from './invitations'
import { startMerge } from './merge'
import { guardianAdded, guardianRemoved, invited, loginOpened } from './notices'
import { dependantIds, obstacle, setDependants, tie, tooManyGuardians, untie } from './ties'

export async function addChild(
  account: Account,
  details: MemberDetails,
  now: Date,
): Promise<{ id: string; writes: Write[] }> {
  const child = newMember(details, now)
  const family = [...(await getMembers(account.memberIds)).values()]
  if (family.some((member) => member.birthDate && isSamePerson(member, child)))
    throw conflict('already_in_family', `${child.firstName} fait déjà partie de votre famille.`)
  const refusal = obstacle(account, child)
  if (refusal) throw refusal
  const writes = [
    insert(memberItem({ ...child, guardianIds: [account.id] })),
    setDependants(account, [...dependantIds(account), child.id]),
    spend('dependants', account.id, now),
    ...adjustHeadcount(1),
  ]
  return { id: child.id, writes }
}

/** Someone else's member reads as absent, so that an id tells nothing. */
export async function requireRelative(account: Account, id: string): Promise<Member> {
  if (!account.memberIds.includes(id)) throw noSuchMember()
  return requireMember(id)
}

const holderName = async (account: Account): Promise<string> => fullName(await requireMember(account.memberIds[0]))

export async function invite(
  sender: Account,
  member: Member,
  { email, as }: Pick<Invitation, 'email' | 'as'>,
  now: Date,
): Promise<{ id: string; writes: Write[] }> {
  if (!member.guardianIds.includes(sender.id)) throw forbidden('Seul un responsable de ce membre peut inviter.')
  if (as === 'self' && member.accountId) throw conflict('has_account', 'Ce membre a déjà un compte.')
  if (as === 'guardian' && member.guardianIds.length >= MAX_GUARDIANS) throw tooManyGuardians()
  const guardians = [...(await getAccounts(member.guardianIds)).values()]
  if (guardians.some((guardian) => guardian.email === email))
    throw invalid({ email: `Cette adresse est déjà celle d'un responsable de ${member.firstName}` })

  const id = invitationId(email)
  const writes = [
    spend('invitations', sender.id, now),
    spend('recipient', email, now),
    spend('club', 'family-invitation', now),
    putInvitation({ id, memberId: member.id, email, as, senderId: sender.id, sentAt: now.toISOString() }),
    enqueue({ kind: 'mail', to: email, message: invited(await holderName(sender), as) }),
  ]
  return { id, writes }
}

/** Everyone who acts for the member hears of it, the newcomer included. */
export const addGuardian = async (account: Account, member: Member): Promise<Write[]> => [
  ...tie(account, member),
  ...notify([member.id], guardianAdded(await holderName(account), fullName(member))),
]

/** The member keeps their id and their history, and absorbs the profile that signing up made. */
async function takeOver(account: Account, member: Member, now: Date): Promise<Write[]> {
  const own = await requireMember(account.memberIds[0])
  const [agrees, difference] = member.birthDate
    ? [own.birthDate === member.birthDate, "Votre date de naissance n'est pas celle"]
    : [nameKey(own) === nameKey(member), "Votre nom n'est pas celui"]
  if (!agrees)
    throw conflict(
      'not_the_same_person',
      `${difference} de ${fullName(member)}. S'il s'agit bien de vous, corrigez votre profil dans vos paramètres.`,
    )
  return [
    ...(await startMerge(member, own, ['phone', 'address', 'postalCode', 'city'], now)),
    ...notify([member.id], loginOpened(fullName(member), account.email)),
  ]
}

export async function accept(account: Account, memberId: string, id: string, now: Date): Promise<Write[]> {
  const [invitation, member] = await Promise.all([findInvitation({ memberId, id }), getMember(memberId)])
  if (invitation?.email !== account.email || !stands(invitation, member))
    throw notFound("Cette invitation n'est plus valable.")
  const spent = spendInvitation(invitation)
  if (invitation.as === 'self') return [spent, ...(await takeOver(account, member, now))]
  if (account.memberIds.includes(memberId)) return [spent]
  const invitedBy = { ...member.invitedBy, [account.id]: invitation.senderId }
  return [spent, ...(await addGuardian(account, { ...member, invitedBy }))]
}

/** One parent cannot shut the other out, unless they let them in: between the two, the club decides. */
export function mayRemove(caller: Account, member: Member, guardianId: string, now: Date): boolean {
  if (member.accountId === caller.id) return !isMinor(member, now)
  return guardianId === caller.id || member.invitedBy?.[guardianId] === caller.id
}

/** Removing twice does nothing more. */
export async function removeGuardian(member: Member, guardianId: string, byId: string): Promise<Write[]> {
  const guardian = member.guardianIds.includes(guardianId) ? await getAccount(guardianId) : undefined
  if (!guardian) return []
  const mail = enqueue({ kind: 'mail', to: guardian.email, message: guardianRemoved(fullName(member)) })
  return [...untie(guardian, member), ...(guardianId === byId ? [] : [mail])]
}
