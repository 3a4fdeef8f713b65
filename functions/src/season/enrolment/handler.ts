import { membersInOrder, serve, spend } from '#people/public'
import { optimistically } from '#platform/writes'
import { preinscriptionRoutes, type CalendarView } from '#shared/season/enrolment/preinscriptions'
import { enrolledAmong, originAmong, record } from './applying'
import { followInvitation } from './invitations'
import { accept, getOffer, prefill } from './offer'
import { addPeriod, currentSeason, editPeriod, getCalendar, isUsed, removePeriod } from './periods'
import * as store from './store'
import { askToConfirm, confirm, follow } from './visitors'

async function readCalendar(now: Date): Promise<CalendarView> {
  const [calendar, flaggedCount] = await Promise.all([getCalendar(), store.countFlaggedPreinscriptions()])
  const periods = calendar.periods.map((period) => ({ ...period, inUse: isUsed(calendar, period.id) }))
  return { periods, season: currentSeason(calendar, now), flaggedCount }
}

export const handler = serve(preinscriptionRoutes, {
  'GET /api/public/preinscriptions/offer': ({ now }) => getOffer(now),

  'POST /api/public/preinscriptions': ({ body: { email, people }, visitor, now, commit }) =>
    optimistically(async () => {
      const { applications, guards } = await accept(email, people, now)
      await commit([...askToConfirm(email, applications, visitor, now), ...guards], undefined)
    }),

  'POST /api/public/preinscriptions/preview': ({ body }) => follow(body.token),

  'POST /api/public/preinscriptions/confirm': ({ body, now, commit }) =>
    optimistically(async () => {
      const { people, writes } = await confirm(body.token, now)
      return commit(writes, { people })
    }),

  'POST /api/public/preinscriptions/invitation': async ({ body, now }) => {
    const [{ email, members }, offer] = await Promise.all([followInvitation(body.token), getOffer(now)])
    return { email, people: await prefill(members, offer) }
  },

  'POST /api/public/preinscriptions/renewal': async ({ body, now, commit }) => {
    const { email, members, account } = await followInvitation(body.token)
    return optimistically(async () => {
      const { applications, guards } = await accept(email, body.people, now)
      const { rows: people, writes } = await record(applications, originAmong(members, account), now)
      if (writes.length === 0) return { people }
      return commit([spend('recipient', `renewal ${email}`, now), ...writes, ...guards], { people })
    })
  },

  'GET /api/me/preinscriptions': async ({ caller: { account }, now }) => {
    const [offer, family] = await Promise.all([getOffer(now), membersInOrder(account.memberIds)])
    const [items, members] = await Promise.all([
      offer.period ? store.preinscriptionsFrom(account.email, offer.period.season) : [],
      prefill(family, offer),
    ])
    return { ...offer, members, items }
  },

  'POST /api/me/preinscriptions': async ({ body, caller: { account }, now, commit }) => {
    const originOf = originAmong(await membersInOrder(account.memberIds), account)
    return optimistically(async () => {
      const { applications, guards } = await accept(account.email, [body], now, () => 'planId')
      const { rows, writes } = await record(applications, originOf, now)
      const row = rows[0] as store.StoredPreinscription
      // Counted by account, so that a stranger who types this address at /join cannot use up its owner's allowance.
      return writes.length > 0 ? commit([spend('recipient', account.id, now), ...writes, ...guards], row) : row
    })
  },

  'GET /api/preinscriptions': async ({ query, now }) => {
    const [flaggedIds, calendar] = await Promise.all([store.flaggedIds(), readCalendar(now)])
    const flagged = new Set(flaggedIds)
    const page = query.flagged
      ? { items: await store.getPreinscriptions([...flagged]) }
      : await store.listSeason(query.season ?? calendar.season, query.cursor)
    const enrolled = await enrolledAmong(page.items)
    const items = page.items.map((row) => ({ ...row, flagged: flagged.has(row.id), enrolled: enrolled.has(row.id) }))
    return { ...page, items, calendar: query.cursor ? undefined : calendar }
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
