import {
  adminMemberIds,
  getAccount,
  getMembers,
  guardianAddresses,
  holderId,
  memberName,
  noSuchMember,
  notify,
  ownAccount,
  requireMember,
  spend,
  stillMember,
  type Account,
  type Member,
} from '#people/public'
import { conflict, type Refusal } from '#platform/errors'
import { enqueue } from '#platform/outbox'
import type { Commit } from '#platform/serve'
import { optimistically } from '#platform/writes'
import type { DebtChoice } from '#shared/money/dues/dues-rules'
import type { ListedErasure, OwnErasure } from '#shared/office/privacy/privacy'
import { formatList, fullName, parisDate } from '#shared/platform/format'
import { erase } from './erasing'
import { dependantErasureAsked, erasureAsked, erasureDeclined, erasureGranted } from './notices'
import { standingOf } from './standing'
import {
  familyOf,
  getRequest,
  getRequests,
  NONE_WAITING,
  removeRequest,
  saveRequest,
  stillWaiting,
  waitingRequests,
  type ErasureRequest,
} from './store'
import { farewellId } from './unsent'

export async function listOwn(account: Account, now: Date): Promise<OwnErasure[]> {
  const [family, requests] = await Promise.all([familyOf(account, now), getRequests(account.memberIds)])
  return family.map((member) => {
    const found = requests.find(({ memberId }) => memberId === member.id)
    const isMine = found?.askedBy === account.id
    // The answer to another guardian is theirs.
    const isShown = found && (isMine || !found.declined)
    const request = isShown ? { askedAt: found.askedAt, isMine, declinedFor: found.declined?.reason } : undefined
    return { memberId: member.id, name: fullName(member), request }
  })
}

async function assertInFamily(account: Account, memberId: string, now: Date): Promise<void> {
  if (!(await familyOf(account, now)).some(({ id }) => id === memberId)) throw noSuchMember()
}

export function ask(account: Account, memberId: string, now: Date, commit: Commit): Promise<void> {
  return optimistically(async () => {
    await assertInFamily(account, memberId, now)
    const earlier = await getRequest(memberId)
    if (earlier && !earlier.declined) return
    const adminIds = await adminMemberIds()
    const member = await requireMember(memberId)
    const others = (await guardianAddresses(member, now)).filter((email) => email !== account.email)
    const writes = [
      saveRequest({ memberId, askedBy: account.id, askedAt: now.toISOString() }, NONE_WAITING),
      stillMember(memberId),
      spend('erasures', account.id, now),
      ...notify(adminIds, erasureAsked),
      ...others.map((to) => enqueue({ kind: 'mail', to, message: dependantErasureAsked(member.firstName) })),
    ]
    await commit(writes, undefined)
  })
}

/** Also by the person concerned and by another guardian: an erasure cannot be undone, and can be asked for again. */
export async function withdraw(account: Account, memberId: string, now: Date, commit: Commit): Promise<void> {
  await assertInFamily(account, memberId, now)
  await commit([removeRequest(memberId)], undefined)
}

async function describe(request: ErasureRequest, member: Member, now: Date): Promise<ListedErasure> {
  const [account, asker] = await Promise.all([ownAccount(member), getAccount(request.askedBy)])
  const dependantIds = account?.memberIds.slice(1) ?? []
  const [{ unsettled, lastActiveOn }, people] = await Promise.all([
    standingOf(member, account),
    getMembers([...dependantIds, ...(asker ? [holderId(asker)] : [])]),
  ])
  const holder = people.get((asker && holderId(asker)) ?? '')
  const alone = dependantIds
    .flatMap((id) => people.get(id) ?? [])
    .filter(({ accountId, guardianIds }) => !accountId && guardianIds.length === 1)
  const others = [member.accountId, ...member.guardianIds].filter((id) => id && id !== request.askedBy)
  const warnings = [
    ...unsettled,
    lastActiveOn > parisDate(now) && 'Son adhésion en cours et ses inscriptions à venir seront annulées.',
    Boolean(account?.roles.length) && 'Cette personne a un rôle dans le club.',
    alone.length > 0 && `Aucun autre compte ne s'occupe de ${formatList(alone.map(fullName))}.`,
    others.length > 0 && "Un autre compte s'occupe de cette personne, et n'a pas fait la demande.",
    asker && !asker.memberIds.includes(member.id) && "L'auteur de la demande ne s'occupe plus de cette personne.",
  ].filter((warning) => typeof warning === 'string')
  return { ...request, name: fullName(member), askedBy: memberName(holder), warnings }
}

export async function listWaiting(now: Date): Promise<ListedErasure[]> {
  const requests = await waitingRequests()
  const members = await getMembers(requests.map(({ memberId }) => memberId))
  return Promise.all(
    requests.flatMap((request) => {
      const member = members.get(request.memberId)
      return member && !member.erasedAt ? describe(request, member, now) : []
    }),
  )
}

const noLongerAsked = (): Refusal => conflict('not_requested', 'Cette demande a été retirée, ou a déjà sa réponse.')

async function readWaiting(memberId: string): Promise<{ request: ErasureRequest; to?: string }> {
  const request = await getRequest(memberId)
  if (!request || request.declined) throw noLongerAsked()
  return { request, to: (await getAccount(request.askedBy))?.email }
}

export async function grant(memberId: string, debt: DebtChoice | undefined, now: Date, commit: Commit): Promise<void> {
  const { request, to } = await readWaiting(memberId)
  const answer = [
    removeRequest(memberId, stillWaiting(request, noLongerAsked)),
    ...(to ? [enqueue({ kind: 'mail', to, message: erasureGranted(request.askedAt) }, farewellId(memberId))] : []),
  ]
  await erase(memberId, { debt, toldAlready: to ? [to] : [] }, now, (writes, ...rest) =>
    commit([...answer, ...writes], ...rest),
  )
}

export async function decline(memberId: string, reason: string, now: Date, commit: Commit): Promise<void> {
  const { request, to } = await readWaiting(memberId)
  const writes = [
    saveRequest({ ...request, declined: { at: now.toISOString(), reason } }, stillWaiting(request, noLongerAsked)),
    ...(to ? [enqueue({ kind: 'mail', to, message: erasureDeclined(request.askedAt, reason) })] : []),
  ]
  await commit(writes, undefined)
}
