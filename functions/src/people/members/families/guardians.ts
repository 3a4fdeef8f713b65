import { conflict, forbidden, invalid } from '#platform/errors'
import { enqueue } from '#platform/outbox'
import { insert, optimistically, type Write } from '#platform/writes'
import { isSamePerson, MAX_GUARDIANS, personKey } from '#shared/people/members/family-rules'
import { fullName } from '#shared/platform/format'
import { requireAccount } from '../../accounts/store'
import type { Caller } from '../../caller'
import { spend } from '../../quota'
import { notify } from '../../recipients'
import {
  adjustHeadcount,
  getAccounts,
  getMembers,
  holderId,
  memberItem,
  newMember,
  noSuchMember,
  requireMember,
  type Account,
  type Member,
  type MemberDetails,
} from '../../records'
import { invitationId, putInvitation, type Invitation } from './invitations'
import { assertMayInvite } from './lineage'
import { guardianAdded, invited } from './notices'
import { dependantIds, obstacle, setDependants, tooManyGuardians } from './ties'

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

const holderName = async (account: Account): Promise<string> => fullName(await requireMember(holderId(account)))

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

  assertMayInvite(member, { email }, sender.id)

  const id = invitationId(email)
  const writes = [
    spend('invitations', sender.id, now),
    // Counted apart, so that invitations cannot use up the address's sign-in mails.
    spend('recipient', `family ${email}`, now),
    spend('club', 'family-invitation', now),
    putInvitation({ id, memberId: member.id, email, as, senderId: sender.id, sentAt: now.toISOString() }),
    enqueue({ kind: 'mail', to: email, message: invited(await holderName(sender), as) }),
  ]
  return { id, writes }
}

/** Everyone who acts for the member hears of it, the new guardian included. */
export const announceGuardian = async (account: Account, member: Member): Promise<Write[]> =>
  notify([member.id], guardianAdded(await holderName(account), fullName(member)))

/** Each attempt reads the caller's account again, since its family may be what has changed. */
export const withAccount = <Result>(caller: Caller, attempt: (account: Account) => Promise<Result>): Promise<Result> =>
  optimistically(async () => attempt(await requireAccount(caller.account.id)))

/** The invited member, as the account had already added them. Separated parents may give different surnames. */
export const twinOf = (member: Member, dependants: Member[]): Member | undefined =>
  dependants.find(
    (each) =>
      each.id !== member.id &&
      (isSamePerson(each, member) ||
        (member.birthDate && personKey({ ...each, lastName: '' }) === personKey({ ...member, lastName: '' }))),
  )
