import {
  butCaller,
  byName,
  getAccount,
  getMembers,
  handling,
  holderId,
  isMinor,
  notify,
  requireMember,
  stillMember,
} from '#people/public'
import { conflict } from '#platform/errors'
import { enqueue } from '#platform/outbox'
import { optimistically } from '#platform/writes'
import { keyholderRoutes, MAX_KEYHOLDERS } from '#shared/life/events/keyholders'
import { fullName } from '#shared/platform/format'
import { noteFirstUse } from '../../first-use'
import { getEvent } from '../store'
import { givenBack, keyTakenBack, nobodyOpens, openingWithdrawn } from './notices'
import { authorize, listOpenings, refuseIfEnded, setOpener, take } from './openings'
import { getKeyholders, openedBy, saveKeyholders } from './store'
import { warnIfNear } from './warnings'

async function refuseIfSuspended(memberId: string): Promise<void> {
  const { accountId } = await requireMember(memberId)
  if (accountId && (await getAccount(accountId))?.status === 'suspended')
    throw conflict('keyholder_suspended', 'Le compte de ce porteur de clé est suspendu.')
}

export const keyholderHandlers = handling(keyholderRoutes, {
  'GET /api/keyholders': async ({ now }) => {
    const members = await getMembers((await getKeyholders()).memberIds)
    const items = await Promise.all(
      [...members.values()].map(async (member) => ({
        id: member.id,
        name: fullName(member),
        hasLogin: member.accountId !== undefined,
        openingCount: (await openedBy(member.id, now.toISOString())).filter((event) => !event.cancellation).length,
      })),
    )
    return { items: items.sort(byName) }
  },

  'PUT /api/keyholders/{memberId}': ({ params: { memberId }, now, commit }) =>
    optimistically(async () => {
      const [holders, member] = await Promise.all([getKeyholders(), requireMember(memberId)])
      if (holders.memberIds.includes(memberId)) return
      if (isMinor(member, now))
        throw conflict('not_adult', 'Un porteur de clé doit être majeur : vérifiez sa date de naissance sur sa fiche.')
      if (holders.memberIds.length >= MAX_KEYHOLDERS)
        throw conflict('too_many_keyholders', `Le club compte au plus ${MAX_KEYHOLDERS} porteurs de clé.`)
      const saved = saveKeyholders(holders, [...holders.memberIds, memberId])
      await commit([saved, stillMember(memberId), ...(await noteFirstUse('hasKeyholders'))], undefined)
    }),

  'DELETE /api/keyholders/{memberId}': ({ params: { memberId }, caller, now, commit }) =>
    optimistically(async () => {
      const holders = await getKeyholders()
      const others = holders.memberIds.filter((id) => id !== memberId)
      if (others.length === holders.memberIds.length) return
      const told = notify(butCaller([memberId], caller), keyTakenBack(await openedBy(memberId, now.toISOString())))
      await commit([saveKeyholders(holders, others), enqueue({ kind: 'free-openings', memberId }), ...told], undefined)
    }),

  'GET /api/openings': ({ query, caller, now }) => listOpenings(query.from, caller, now),

  'PUT /api/events/{id}/opener/{memberId}': ({ params: { id, memberId }, caller, now, commit }) => {
    const acting = authorize(caller, memberId)
    return optimistically(async () => {
      const [event, holders] = await Promise.all([getEvent(id), getKeyholders()])
      const writes = take(event, holders, memberId, caller, now)
      if (acting.asStaff) await refuseIfSuspended(memberId)
      await commit(writes, undefined, acting)
    })
  },

  'DELETE /api/events/{id}/opener/{memberId}': ({ params: { id, memberId }, caller, now, commit }) => {
    const acting = authorize(caller, memberId)
    return optimistically(async () => {
      const event = await getEvent(id)
      if (event.openerId !== memberId) return
      refuseIfEnded(event, now)
      const warning = acting.asStaff ? nobodyOpens([event]) : givenBack(event, fullName(await requireMember(memberId)))
      const mails = [
        ...notify(butCaller([memberId], caller), openingWithdrawn(event)),
        ...(await warnIfNear(event, holderId(caller.account), warning, now)),
      ]
      await commit([setOpener(event, undefined), ...mails], undefined, acting)
    })
  },
})
