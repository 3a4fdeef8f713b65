import { spend } from '#core/quota'
import { serve } from '#core/serve'
import { optimistically } from '#core/writes'
import { preinscriptionRoutes } from '#shared/preinscriptions'
import { accept, familyOf, getOffer, originOf, record } from './applying'
import { addPeriod, currentSeason, editPeriod, getCalendar, isUsed, removePeriod } from './periods'
import * as store from './store'
import { askToConfirm, confirm, follow } from './visitors'

export const handler = serve(preinscriptionRoutes, {
  'GET /api/public/preinscriptions/offer': ({ now }) => getOffer(now),

  'POST /api/public/preinscriptions': ({ body, visitor, now, commit }) =>
    optimistically(async () => {
      const { application, guards } = await accept(body, now)
      await commit([...askToConfirm(application, visitor, now), ...guards], undefined)
    }),

  'POST /api/public/preinscriptions/preview': async ({ body }) => {
    const { application, confirmed } = await follow(body.token)
    return { ...application, confirmed }
  },

  'POST /api/public/preinscriptions/confirm': ({ body, now, commit }) =>
    optimistically(async () => {
      const { row, writes } = await confirm(body.token, now)
      return commit(writes, row)
    }),

  'GET /api/me/preinscriptions': async ({ caller: { account }, now }) => {
    const [offer, members] = await Promise.all([getOffer(now), familyOf(account)])
    const items = offer.period ? await store.preinscriptionsFrom(account.email, offer.period.season) : []
    return { ...offer, members, items }
  },

  'POST /api/me/preinscriptions': async ({ body, caller: { account }, now, commit }) => {
    const origin = await originOf(account, body)
    return optimistically(async () => {
      const { application, guards } = await accept({ ...body, email: account.email }, now)
      const { row, writes } = await record(application, origin, now)
      // Counted by account, so that a stranger who types this address at /join cannot use up its owner's allowance.
      return writes.length > 0 ? commit([spend('recipient', account.id, now), ...writes, ...guards], row) : row
    })
  },

  'GET /api/preinscriptions': async ({ query, now }) => {
    const flagged = new Set(await store.flaggedIds())
    const page = query.flagged
      ? { items: await store.getPreinscriptions([...flagged]) }
      : await store.listSeason(query.season ?? currentSeason(await getCalendar(), now), query.cursor)
    return { ...page, items: page.items.map((row) => ({ ...row, flagged: flagged.has(row.id) })) }
  },

  'DELETE /api/preinscriptions/{id}': ({ params, commit }) =>
    optimistically(async () => {
      await commit(await store.removePreinscription(await store.getPreinscription(params.id)), undefined)
    }),

  'DELETE /api/preinscriptions/{id}/flag': ({ params, commit }) =>
    optimistically(async () => {
      const applicant = await store.getApplicant((await store.getPreinscription(params.id)).applicantId)
      await commit(applicant.flagged ? [store.saveApplicant({ ...applicant, flagged: false })] : [], undefined)
    }),

  'GET /api/preinscription-periods': async ({ now }) => {
    const [calendar, flaggedCount] = await Promise.all([getCalendar(), store.countFlaggedPreinscriptions()])
    const items = calendar.periods.map((period) => ({ ...period, inUse: isUsed(calendar, period.id) }))
    return { items, season: currentSeason(calendar, now), flaggedCount }
  },

  'POST /api/preinscription-periods': ({ body, now, commit }) =>
    optimistically(async () => {
      const { period, writes } = addPeriod(await getCalendar(), body, now)
      return commit(writes, period)
    }),

  'PUT /api/preinscription-periods/{id}': ({ params, body, commit }) =>
    optimistically(async () => {
      const { period, writes } = editPeriod(await getCalendar(), params.id, body)
      return commit(writes, period)
    }),

  'DELETE /api/preinscription-periods/{id}': ({ params, commit }) =>
    optimistically(async () => commit([removePeriod(await getCalendar(), params.id)], undefined)),
})
