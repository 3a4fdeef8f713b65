import {
  announceGuardian,
  assertMayInvite,
  dependantIds,
  findInvitation,
  getAccounts,
  getMember,
  holderId,
  holderNames,
  loginOpened,
  loginsOf,
  membersInOrder,
  notify,
  readmitted,
  recordsJoined,
  removerOf,
  requireMember,
  spendInvitation,
  stands,
  tie,
  twinOf,
  type Account,
  type Member,
} from '#people/public'
import { conflict, notFound, Refusal } from '#platform/errors'
import type { Write } from '#platform/writes'
import { nameKey } from '#shared/people/members/family-rules'
import { fullName } from '#shared/platform/format'
import { startMerge } from './merge'

/** The member keeps their id and their history, and absorbs the profile that signing up made. */
async function takeOver(account: Account, member: Member, now: Date): Promise<Write[]> {
  const own = await requireMember(holderId(account))
  const [agrees, difference] = member.birthDate
    ? [own.birthDate === member.birthDate, "Votre date de naissance n'est pas celle"]
    : [nameKey(own) === nameKey(member), "Votre nom n'est pas celui"]
  if (!agrees)
    throw conflict(
      'not_the_same_person',
      `${difference} de ${member.firstName}. S'il s'agit bien de vous, corrigez votre profil dans vos paramètres.`,
    )
  return [
    ...(await startMerge(member, own, ['phone', 'address', 'postalCode', 'city'], now)),
    ...notify([member.id], loginOpened(fullName(member), account.email)),
  ]
}

const askTheClub = ({ firstName }: Member): Refusal =>
  conflict(
    'merge_by_club',
    `${firstName} a déjà une fiche dans votre famille, et seul le club peut réunir les deux. Contactez-le.`,
  )

/** Puts the guardians of `joining` under the one who lets them into `kept`, so that a removal takes them along. */
function joinUnder(kept: Member, joining: Member, inviterId: string): Member {
  const added = loginsOf(joining).filter((id) => !loginsOf(kept).includes(id))
  return { ...kept, invitedBy: { ...kept.invitedBy, ...Object.fromEntries(added.map((id) => [id, inviterId])) } }
}

interface Answer {
  account: Account
  senderId: string
  confirmMerge: boolean
}

/**
 * Anyone can add a child of any name and send an invitation, so the sender comes to lead the family only if their record
 * is the one that the club knows, or else the older.
 */
async function absorbTwin(
  member: Member,
  twin: Member,
  { account, senderId, confirmMerge }: Answer,
  now: Date,
): Promise<Write[]> {
  const logins = [...(await getAccounts([member, twin].flatMap(loginsOf))).values()]
  const letsBack = logins.some((login) => removerOf(member, login) ?? removerOf(twin, login))
  const isTwinKnown = Boolean(twin.isVouchedFor ?? twin.lastSeason)
  if (letsBack || twin.accountId || (member.isVouchedFor && isTwinKnown)) throw askTheClub(twin)
  if ((isTwinKnown || twin.guardianIds.length > 1) && !confirmMerge)
    throw conflict(
      'confirm_merge',
      `Accepter donne à cette famille accès à votre fiche de ${twin.firstName}. Confirmez-le.`,
    )
  const senderLeads = !isTwinKnown && (member.isVouchedFor ?? member.createdAt < twin.createdAt)
  const [kept, joining] = senderLeads ? [member, twin] : [twin, member]
  const inviterId = senderLeads ? senderId : isTwinKnown && account.id
  const nameOf = await holderNames(logins.map(({ id }) => id))
  const merging = inviterId
    ? startMerge(joinUnder(kept, joining, inviterId), { ...joining, invitedBy: undefined }, [], now)
    : startMerge(kept, joining, [], now)
  return [...(await merging), ...notify([kept.id], recordsJoined(logins.map(({ id }) => nameOf(id))))]
}

export async function accept(
  account: Account,
  { memberId, id, confirmMerge }: { memberId: string; id: string; confirmMerge: boolean },
  now: Date,
): Promise<Write[]> {
  const [invitation, stored] = await Promise.all([findInvitation({ memberId, id }), getMember(memberId)])
  if (invitation?.email !== account.email || !stands(invitation, stored))
    throw notFound("Cette invitation n'est plus valable.")
  const { senderId } = invitation
  const spent = spendInvitation(invitation)
  if (invitation.as === 'guardian' && account.memberIds.includes(memberId)) return [spent]

  assertMayInvite(stored, account, senderId)
  const member = readmitted(stored, account)
  const joined = { ...member, invitedBy: { ...member.invitedBy, [account.id]: senderId } }
  if (invitation.as === 'self') return [spent, ...(await takeOver(account, joined, now))]
  const twin = twinOf(member, await membersInOrder(dependantIds(account)))
  if (twin) return [spent, ...(await absorbTwin(member, twin, { account, senderId, confirmMerge }, now))]
  return [spent, ...tie(account, joined), ...(await announceGuardian(account, member))]
}
