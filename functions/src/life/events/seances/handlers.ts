import { handling } from '#people/public'
import { staleVersion } from '#platform/errors'
import { enqueue } from '#platform/outbox'
import { optimistically } from '#platform/writes'
import { seanceRoutes } from '#shared/life/events/seances'
import { parisDate } from '#shared/platform/format'
import { addDays } from '#shared/platform/time'
import { effectOf } from './closures'
import { generate, preview } from './generate'
import { holidayIn, merge, newHoliday } from './holidays'
import { publicHolidays } from './public-holidays'
import { readCalendar } from './read-calendar'
import { countBookings, generatedIn, removeGenerated } from './remove'
import { getHolidays, replaceHolidays } from './store'

export const seanceHandlers = handling(seanceRoutes, {
  'POST /api/events/generate/preview': ({ body }) => preview(body),

  'POST /api/events/generate': generate,

  'GET /api/generated-sessions': async ({ query }) => {
    const sessions = await generatedIn(query)
    return { count: sessions.length, bookings: countBookings(sessions) }
  },

  'DELETE /api/generated-sessions': ({ query, now, commit }) => removeGenerated(query, now, commit),

  'GET /api/holidays': async ({ now }) => {
    const from = parisDate(now)
    const list = await getHolidays()
    return {
      ...list,
      items: list.periods,
      publicHolidays: publicHolidays({ from, to: addDays(from, 364) }, list.holidayRegion),
    }
  },

  'POST /api/holidays': ({ body, commit }) =>
    optimistically(async () => {
      const [list, holiday] = [await getHolidays(), newHoliday(body)]
      return commit([replaceHolidays(list, [...list.periods, holiday])], holiday)
    }),

  'PUT /api/holidays/{id}': ({ params, body, commit }) =>
    optimistically(async () => {
      const list = await getHolidays()
      const before = holidayIn(list.periods, params.id)
      if (before.version !== body.version) throw staleVersion()
      const holiday = { ...before, ...body, version: before.version + 1 }
      return commit([replaceHolidays(list, list.periods.with(list.periods.indexOf(before), holiday))], holiday)
    }),

  'DELETE /api/holidays/{id}': ({ params, query, commit }) =>
    optimistically(async () => {
      const list = await getHolidays()
      const holiday = holidayIn(list.periods, params.id)
      const reinstating = query.reinstate ? [enqueue({ kind: 'follow-closure', holidayId: holiday.id })] : []
      return commit(
        [replaceHolidays(list, list.periods.toSpliced(list.periods.indexOf(holiday), 1)), ...reinstating],
        undefined,
      )
    }),

  'GET /api/holidays/{id}/seances': async ({ params, now }) =>
    effectOf(params.id, holidayIn((await getHolidays()).periods, params.id), now),

  'PUT /api/holidays/{id}/seances': async ({ params, commit }) => {
    const { id } = holidayIn((await getHolidays()).periods, params.id)
    await commit([enqueue({ kind: 'follow-closure', holidayId: id })], undefined)
  },

  'POST /api/holidays/import/preview': async ({ body }) => {
    const calendar = readCalendar(Buffer.from(body.file, 'base64'))
    return { ...calendar, periods: merge((await getHolidays()).periods, calendar.periods).report }
  },

  'POST /api/holidays/import': ({ body, commit }) => {
    const calendar = readCalendar(Buffer.from(body.file, 'base64'))
    return optimistically(async () => {
      const list = await getHolidays()
      const { periods, report } = merge(list.periods, calendar.periods)
      return commit([replaceHolidays(list, periods)], { ...calendar, periods: report })
    })
  },
})
