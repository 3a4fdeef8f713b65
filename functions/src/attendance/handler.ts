import { newId } from '#core/ids'
import { serve } from '#core/serve'
import { optimistically } from '#core/writes'
import { attendanceRoutes } from '#shared/attendance'
import { readSheet } from './sheet'
import { tallyDays, weeklySessions } from './statistics'
import { GUEST_PREFIX } from './store'
import { tick, welcome } from './ticking'

export const handler = serve(attendanceRoutes, {
  'GET /api/attendance': async ({ query }) => ({ items: await tallyDays(query.from, query.to) }),

  'GET /api/attendance/statistics': async ({ query, now }) => ({ items: await weeklySessions(query.season, now) }),

  'GET /api/events/{id}/attendance': ({ params, now }) => readSheet(params.id, now),

  'PUT /api/events/{id}/attendance': ({ params, body, caller, now, commit }) =>
    optimistically(async () => {
      const { writes, isLogged } = await tick(params.id, body, caller.account.id, now)
      await commit(writes, undefined, { asStaff: isLogged })
    }),

  'POST /api/events/{id}/attendance/guests': ({ params, body, now, commit }) => {
    const id = newId(GUEST_PREFIX)
    return optimistically(async () => commit(await welcome(params.id, { ...body, id }, now), { id }))
  },
})
