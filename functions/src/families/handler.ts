import type { Caller } from '#core/caller'
import { forbidden, Refusal } from '#core/errors'
import { getMember, getMembers, requireMember, type Account } from '#core/people'
import { serve } from '#core/serve'
import { optimistically } from '#core/writes'
import { familyRoutes } from '#shared/families'
import { fullName } from '#shared/format'
import { requireAccount } from '../accounts/store'
import { replaceMember } from '../members/store'
import { accept, addChild, addGuardian, invite, mayRemove, removeGuardian, requireRelative } from './guardians'
import { dropInvitation, findInvitation } from './invitations'
import { startMerge } from './merge'
import { listMerges, openMerge } from './merges'
import { readFamily, readSide } from './views'

/** Each attempt reads the caller's account again, since its family may be what has changed. */
const withAccount = <Result>(caller: Caller, attempt: (account: Account) => Promise<Result>): Promise<Result> =>
  optimistically(async () => attempt(await requireAccount(caller.account.id)))

function explain(error: unknown): string {
  if (error instanceof Refusal) return error.message
  throw error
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

  'POST /api/me/members/{id}/invitations/{invitationId}/accept': ({ params, caller, now, commit }) =>
    withAccount(caller, async (account) =>
      commit(await accept(account, params.id, params.invitationId, now), undefined),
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
      await commit(await removeGuardian(member, params.accountId, account.id), undefined)
    }),

  'PUT /api/members/{id}/guardians/{accountId}': ({ params, commit }) =>
    optimistically(async () => {
      const [member, account] = await Promise.all([requireMember(params.id), requireAccount(params.accountId)])
      if (!member.guardianIds.includes(account.id)) await commit(await addGuardian(account, member), undefined)
    }),

  'DELETE /api/members/{id}/guardians/{accountId}': ({ params, caller, commit }) =>
    optimistically(async () =>
      commit(await removeGuardian(await requireMember(params.id), params.accountId, caller.account.id), undefined),
    ),

  'GET /api/members/{id}/merge': async ({ params, query, now }) => {
    const [first, second] = await Promise.all([requireMember(params.id), requireMember(query.duplicateId)])
    const [kept, duplicate, obstacle] = await Promise.all([
      readSide(first),
      readSide(second),
      startMerge(first, second, [], now).then(() => undefined, explain),
    ])
    return { kept, duplicate, obstacle }
  },

  'POST /api/members/{id}/merge': ({ params, body: { duplicateId, take }, now, commit }) =>
    optimistically(async () => {
      const kept = await requireMember(params.id)
      // Asked again, it takes up whatever was written to the duplicate since.
      const isMerged = (await getMember(duplicateId))?.mergedInto === kept.id
      const writes = isMerged
        ? openMerge(duplicateId, kept.id, now)
        : await startMerge(kept, await requireMember(duplicateId), take, now)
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
