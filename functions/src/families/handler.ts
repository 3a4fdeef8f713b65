import { guardStaff, type Caller } from '#core/caller'
import { conflict, forbidden, Refusal } from '#core/errors'
import { getMember, getMembers, requireMember, type Account, type Member } from '#core/people'
import { serve } from '#core/serve'
import { optimistically, type Write } from '#core/writes'
import { familyRoutes } from '#shared/families'
import type { MergedField } from '#shared/family-rules'
import { fullName } from '#shared/format'
import { requireAccount } from '../accounts/store'
import { ownAccount, replaceMember } from '../members/store'
import { accept } from './accepting'
import { addChild, announceGuardian, invite, requireRelative } from './guardians'
import { dropInvitation, findInvitation } from './invitations'
import { THE_CLUB } from './lineage'
import { newAccessBy, startMerge } from './merge'
import { listMerges, openMerge } from './merges'
import { mayRemove, removeGuardian } from './removal'
import { tieForClub } from './ties'
import { readFamily, readSide } from './views'

/** Each attempt reads the caller's account again, since its family may be what has changed. */
const withAccount = <Result>(caller: Caller, attempt: (account: Account) => Promise<Result>): Promise<Result> =>
  optimistically(async () => attempt(await requireAccount(caller.account.id)))

function explain(error: unknown): string {
  if (error instanceof Refusal) return error.message
  throw error
}

async function mergeAs(
  caller: Caller,
  kept: Member,
  duplicate: Member,
  take: MergedField[],
  now: Date,
): Promise<Write[]> {
  guardStaff(caller, ...(await Promise.all([kept, duplicate].map(ownAccount))))
  return startMerge(kept, duplicate, take, now)
}

export const handler = serve(familyRoutes, {
  'GET /api/me/family': ({ caller, now }) => readFamily(caller.account, now),

  'POST /api/me/members': ({ body, caller, now, commit }) =>
    withAccount(caller, async (account) => {
      const { id, writes } = await addChild(account, body, now)
      return commit(writes, { id })
    }),

  'POST /api/me/members/{id}/invitations': async ({ params, body, caller: { account }, now, commit }) => {
    const { id, writes } = await invite(account, await requireRelative(account, params.id), body, now)
    return commit(writes, { id })
  },

  'POST /api/me/members/{id}/invitations/{invitationId}/accept': ({ params, body, caller, now, commit }) =>
    withAccount(caller, async (account) =>
      commit(await accept(account, { ...body, memberId: params.id, id: params.invitationId }, now), undefined),
    ),

  'DELETE /api/me/members/{id}/invitations/{invitationId}': async ({ params, caller: { account }, commit }) => {
    const invitation = await findInvitation({ memberId: params.id, id: params.invitationId })
    const isConcerned = invitation?.email === account.email || account.memberIds.includes(params.id)
    if (invitation && isConcerned) await commit([dropInvitation(invitation)], undefined)
  },

  'DELETE /api/me/members/{id}/guardians/{accountId}': ({ params, caller, now, commit }) =>
    withAccount(caller, async (account) => {
      const member = await requireRelative(account, params.id)
      if (member.guardianIds.includes(params.accountId) && !mayRemove(account, member, params.accountId, now))
        throw forbidden('Pour retirer ce responsable, contactez le club.')
      await commit(await removeGuardian(member, params.accountId, account.id, now), undefined)
    }),

  'PUT /api/members/{id}/guardians/{accountId}': ({ params, caller, now, commit }) =>
    optimistically(async () => {
      const [member, account] = await Promise.all([requireMember(params.id), requireAccount(params.accountId)])
      guardStaff(caller, await ownAccount(member))
      const news = member.guardianIds.includes(account.id) ? [] : await announceGuardian(account, member)
      await commit([...tieForClub(account, member, now), ...news], undefined)
    }),

  'DELETE /api/members/{id}/guardians/{accountId}': ({ params, caller, now, commit }) =>
    optimistically(async () => {
      const member = await requireMember(params.id)
      guardStaff(caller, await ownAccount(member))
      await commit(await removeGuardian(member, params.accountId, THE_CLUB, now), undefined)
    }),

  'GET /api/members/{id}/merge': async ({ params, query, caller, now }) => {
    const [first, second] = await Promise.all([requireMember(params.id), requireMember(query.duplicateId)])
    const [kept, duplicate, obstacle, newAccess] = await Promise.all([
      readSide(first),
      readSide(second),
      mergeAs(caller, first, second, [], now).then(() => undefined, explain),
      newAccessBy(first, second, now),
    ])
    return { kept, duplicate, obstacle, newAccess }
  },

  'POST /api/members/{id}/merge': ({ params, body: { duplicateId, take, grantAccessTo }, caller, now, commit }) =>
    optimistically(async () => {
      const kept = await requireMember(params.id)
      // Asked again, it takes up whatever was written to the duplicate since.
      if ((await getMember(duplicateId))?.mergedInto === kept.id)
        return commit(openMerge(duplicateId, kept.id, now), undefined, { subjects: [duplicateId] })
      const duplicate = await requireMember(duplicateId)
      const writes = await mergeAs(caller, kept, duplicate, take, now)
      const unseen = (await newAccessBy(kept, duplicate, now)).find(
        ({ accountId }) => !grantAccessTo.includes(accountId),
      )
      if (unseen)
        throw conflict(
          'confirm_access',
          `Cette fusion donne au compte ${unseen.email} accès à ${unseen.childName}. Confirmez-le.`,
        )
      await commit(writes, undefined, { subjects: [duplicateId] })
    }),

  'PUT /api/members/{id}/namesakes/{otherId}': ({ params, commit }) =>
    optimistically(async () => {
      const [member, other] = await Promise.all([requireMember(params.id), requireMember(params.otherId)])
      const namesakeIds = [...new Set([...(member.namesakeIds ?? []), other.id])]
      await commit([replaceMember(member, { ...member, namesakeIds })], undefined)
    }),

  'GET /api/merges': async () => {
    const merges = await listMerges()
    const members = await getMembers(merges.map(({ intoId }) => intoId))
    return {
      items: merges.flatMap((merge) => {
        const kept = members.get(merge.intoId)
        return kept ? { ...merge, name: fullName(kept) } : []
      }),
    }
  },
})
