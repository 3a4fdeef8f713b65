import { removeFeed } from '#life/public'
import {
  accountItem,
  adjustHeadcount,
  closeAccount,
  dependantIds,
  dropLink,
  familyFull,
  getAccounts,
  getMembers,
  isMinor,
  loginClosed,
  loginsOf,
  membersInOrder,
  openMerge,
  ownAccount,
  putLink,
  replaceMember,
  tooManyGuardians,
  waitingLinks,
  weightOf,
  withAccountRenamed,
  type Account,
  type Member,
} from '#people/public'
import { conflict, invalid } from '#platform/errors'
import { enqueue } from '#platform/outbox'
import { atVersion, put, type Write } from '#platform/writes'
import { getLicences, isVoid } from '#season/public'
import type { NewAccess } from '#shared/office/privacy/merging'
import { MAX_DEPENDANTS, MAX_GUARDIANS, type MergedField } from '#shared/people/members/family-rules'
import { fullName } from '#shared/platform/format'
import { mergedDetails } from './merged-details'

async function assertOneLicence(members: Member[]): Promise<void> {
  const licences = await getLicences(members.map(({ id }) => id))
  const numbers = members.flatMap((member) => {
    const licence = licences.get(member.id)
    return licence && !isVoid(licence, member) ? licence.number : []
  })
  if (numbers.length > 1)
    throw conflict(
      'two_licences',
      `Ces fiches ont deux licences (${numbers.join(' et ')}). S'il s'agit d'une seule personne, retirez d'abord celle qui est fausse.`,
    )
}

/** A person has one login: the duplicate's closes, and hands over those it acted for. */
async function absorbAccount(kept: Account, closed: Account, mergingIds: string[]): Promise<Write[]> {
  if (closed.roles.some((role) => !kept.roles.includes(role)))
    throw conflict(
      'roles_would_be_lost',
      `Le compte ${closed.email} a un rôle que l'autre n'a pas. Conservez sa fiche, ou donnez d'abord ce rôle à l'autre.`,
    )
  const dependants = await getMembers(dependantIds(closed).filter((id) => !mergingIds.includes(id)))
  const handOver = (member: Member): Write => replaceMember(member, withAccountRenamed(member, closed.id, kept.id))
  return [
    ...(await closeAccount(closed)),
    removeFeed(closed.id),
    ...[...dependants.values()].map(handOver),
    enqueue({ kind: 'address-changed', from: closed.email, to: kept.email }),
    enqueue({ kind: 'mail', to: closed.email, message: loginClosed(kept.email) }),
  ]
}

/** The name stays, for what still points to this id: an event's organiser, a line of the log. */
function leaveAlias(duplicate: Member, mergedInto: string, now: Date): Write {
  const { id, firstName, lastName, birthDate, presumedAdult, createdAt } = duplicate
  const left = { id, firstName, lastName, birthDate, presumedAdult, createdAt, guardianIds: [] }
  return replaceMember(duplicate, { ...left, mergedInto, erasedAt: now.toISOString() })
}

/**
 * One transaction makes two members one: details, login and family ties. The outbox then moves what grows with
 * history.
 */
export async function startMerge(kept: Member, duplicate: Member, take: MergedField[], now: Date): Promise<Write[]> {
  if (kept.id === duplicate.id) throw invalid({ duplicateId: 'Choisissez deux membres différents' })
  const [keptLogin, otherLogin, guardians, links] = await Promise.all([
    ownAccount(kept),
    ownAccount(duplicate),
    getAccounts([...kept.guardianIds, ...duplicate.guardianIds]),
    waitingLinks(duplicate),
    assertOneLicence([kept, duplicate]),
  ])
  const login = keptLogin ?? otherLogin
  const closed = keptLogin && otherLogin
  const guardianIds = [...new Set([...kept.guardianIds, ...duplicate.guardianIds])].filter(
    (id) => id !== kept.accountId && id !== duplicate.accountId,
  )
  if (guardianIds.length > MAX_GUARDIANS) throw tooManyGuardians()

  function repoint(account: Account, inherited: string[] = []): Write {
    const ids = new Set([...account.memberIds, ...inherited].map((id) => (id === duplicate.id ? kept.id : id)))
    if (ids.size - 1 > MAX_DEPENDANTS) throw familyFull()
    const memberIds = [...ids] as Account['memberIds']
    return put(accountItem({ ...account, memberIds, version: account.version + 1 }), atVersion(account.version))
  }

  return [
    replaceMember(kept, { ...mergedDetails(kept, duplicate, take), accountId: login?.id, guardianIds }),
    leaveAlias(duplicate, kept.id, now),
    ...guardianIds.flatMap((id) => guardians.get(id) ?? []).map((guardian) => repoint(guardian)),
    ...(login ? [repoint({ ...login, acceptedAt: login.acceptedAt ?? closed?.acceptedAt }, closed?.memberIds)] : []),
    ...(closed ? await absorbAccount(keptLogin, closed, [kept.id, duplicate.id]) : []),
    ...links.flatMap((link) => [dropLink(link), putLink({ email: link.email, memberId: kept.id })]),
    ...adjustHeadcount(weightOf(login) - weightOf(keptLogin) - weightOf(otherLogin)),
    ...openMerge(duplicate.id, kept.id, now),
  ]
}

/** The accounts that would come to act for a child: for the merged member, or for those of a login that closes. */
export async function newAccessBy(kept: Member, duplicate: Member, now: Date): Promise<NewAccess[]> {
  const accounts = await getAccounts([kept, duplicate].flatMap(loginsOf))
  const [keptLogin, closed] = [kept, duplicate].map(({ accountId = '' }) => accounts.get(accountId))
  const gains = (account: Account, member: Member): NewAccess[] =>
    isMinor(member, now) && !account.memberIds.includes(member.id)
      ? [{ accountId: account.id, email: account.email, childName: fullName(member) }]
      : []
  const staying = [...accounts.values()].filter((account) => !(keptLogin && account === closed))
  const handedOver = keptLogin && closed ? await membersInOrder(dependantIds(closed)) : []
  return [
    ...staying.flatMap((account) => [...gains(account, kept), ...gains(account, duplicate)]),
    ...handedOver.flatMap((member) => (keptLogin && member.id !== kept.id ? gains(keptLogin, member) : [])),
  ]
}
