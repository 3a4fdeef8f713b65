import { newSecret } from '#core/ids'
import { serve } from '#core/serve'
import { getSettings } from '#core/settings'
import { optimistically } from '#core/writes'
import { agendaRoutes } from '#shared/agenda'
import { visibleTo } from '../events/newcomers'
import { getEvent, getPublicEvent } from '../events/store'
import { toCalendar, wholeEvent } from './calendar'
import { familyEntries, feedUrl, holderOf } from './feed'
import { describeSeats, release } from './release'
import { findFeed, getRemindedSeats, insertFeed, removeFeed } from './store'

export const handler = serve(agendaRoutes, {
  'GET /api/public/events/{id}/calendar.ics': async ({ params, now }) =>
    toCalendar([wholeEvent(await getPublicEvent(params.id))], now),

  'GET /api/events/{id}/calendar.ics': async ({ params, caller, now }) =>
    toCalendar([wholeEvent(visibleTo(caller, await getEvent(params.id)))], now),

  'GET /api/me/calendar-feed': ({ caller: { account }, commit }) =>
    optimistically(async () => {
      const stored = await findFeed(account)
      const feed = stored ?? { accountId: account.id, secret: newSecret(), generation: account.linkGeneration ?? 0 }
      return commit(stored ? [] : [insertFeed(feed)], { url: feedUrl(feed) })
    }),

  'DELETE /api/me/calendar-feed': ({ caller, commit }) => commit([removeFeed(caller.account.id)], undefined),

  'GET /api/public/calendar-feeds/{id}/{secret}/bookings.ics': async ({ params, now }) => {
    const account = await holderOf(params.id, params.secret)
    const [entries, { name }] = await Promise.all([familyEntries(account, now), getSettings()])
    return toCalendar(entries, now, name)
  },

  'POST /api/public/reminders/preview': async ({ body, now }) => ({
    items: await describeSeats(await getRemindedSeats(body.token), now),
  }),

  'POST /api/public/reminders/release': async ({ body: { token, ...seat }, now, commit }) => {
    const reminded = await getRemindedSeats(token)
    await optimistically(async () => commit(await release(reminded, seat, now), undefined))
  },
})
