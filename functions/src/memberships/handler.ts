import type { Caller } from '#core/caller'
import { forbidden, invalid } from '#core/errors'
import { serve } from '#core/serve'
import { optimistically } from '#core/writes'
import { parisDate } from '#shared/format'
import { membershipRoutes } from '#shared/membership-routes'
import { holds } from '#shared/roles'
import { seasonAt } from '#shared/season'
import { cancelMembership, changeTerms, openChange, refund } from './amending'
import { feeWrites } from './books'
import { enrol, enrolBatch } from './enrolling'
import { cancelPayment, openChanges, pay } from './paying'
import { readRenewal, startRenewal } from './renewal'
import { listSeason, readChoices, toDetail, toView } from './views'

/** A pre-inscription can give its address access to a member, which only an admin may approve. */
function assertMayUse(caller: Caller, preinscriptionId?: string): void {
  if (preinscriptionId && !holds(caller.roles, 'admin'))
    throw forbidden('Seul un administrateur peut valider une pré-inscription.')
}

export const handler = serve(membershipRoutes, {
  'GET /api/memberships': ({ query, now }) => listSeason(query.season ?? seasonAt(now), query.cursor),

  'GET /api/memberships/choices': ({ query, caller }) => {
    assertMayUse(caller, query.preinscriptionId)
    return readChoices(query.season, query.preinscriptionId)
  },

  'POST /api/memberships': ({ body, caller, now, commit }) =>
    optimistically(async () => {
      for (const { preinscriptionId } of body.people) assertMayUse(caller, preinscriptionId)
      const { changes, writes } = await enrol(body, now)
      const items = changes.map(({ member, after }) => toView({ ...after, version: after.version + 1 }, member))
      return commit(writes, { items }, { subjects: items.map(({ memberId }) => memberId) })
    }),

  'POST /api/memberships/batch': ({ body, now, commit }) =>
    optimistically(async () => {
      const { changes, writes } = await enrolBatch(body, now)
      return commit(writes, { created: changes.length }, { subjects: changes.map(({ member }) => member.id) })
    }),

  'GET /api/memberships/{season}/{memberId}': async ({ params }) => toDetail(await openChange(params)),

  'PUT /api/memberships/{season}/{memberId}': ({ params, body, now, commit }) =>
    optimistically(async () => commit(await changeTerms(params, body, now), undefined)),

  'POST /api/memberships/{season}/{memberId}/refunds': ({ params, body, now, commit }) =>
    optimistically(async () => commit(await refund(params, body, now), undefined)),

  'POST /api/memberships/{season}/{memberId}/cancel': ({ params, body, now, commit }) =>
    optimistically(async () => commit(await cancelMembership(params, body, now), undefined)),

  'POST /api/membership-payments': ({ body, now, commit }) => {
    const { season, memberIds, date = parisDate(now) } = body
    if (new Set(memberIds).size < memberIds.length) throw invalid({ memberIds: 'Un membre figure deux fois' })
    return optimistically(async () => {
      const paid = pay(await openChanges(memberIds, season), body.payments, { season, date })
      return commit(await feeWrites(paid, now), undefined, { subjects: memberIds })
    })
  },

  'POST /api/membership-payments/{id}/cancel': ({ params, now, commit }) =>
    optimistically(async () => commit(await cancelPayment(params.id, now), undefined)),

  'GET /api/renewals': ({ now }) => readRenewal(now),

  'POST /api/renewals': async ({ body, now, commit }) => commit(await startRenewal(body.season, now), undefined),
})
