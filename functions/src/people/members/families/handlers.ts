import { forbidden } from '#platform/errors'
import { optimistically } from '#platform/writes'
import { familyRoutes } from '#shared/people/members/families'
import { requireAccount } from '../../accounts/store'
import { guardStaff } from '../../caller'
import { requireMember } from '../../records'
import { handling } from '../../serve'
import { ownAccount } from '../store'
import { addChild, announceGuardian, invite, requireRelative, withAccount } from './guardians'
import { dropInvitation, findInvitation } from './invitations'
import { THE_CLUB } from './lineage'
import { mayRemove, removeGuardian } from './removal'
import { tieForClub } from './ties'
import { readFamily } from './views'

export const familyHandlers = handling(familyRoutes, {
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
})
