import { serve } from '#core/serve'
import { overviewRoutes } from '#shared/overview'
import { isAdmin } from '#shared/roles'
import { recentActivity } from './activity'
import { readCounts } from './counts'
import { recentNewcomers } from './newcomers'
import { readSetup } from './setup'

/** What waits for a treasurer or an admin. */
const NOT_FOR_A_SECRETARY = {
  pendingOrders: 0,
  pendingClaims: 0,
  dueCheques: 0,
  erasureRequests: 0,
  unopenedSessions: 0,
}

export const handler = serve(overviewRoutes, {
  'GET /api/overview': async ({ caller, now }) => {
    const [counts, activity, newcomers, setup] = await Promise.all([
      readCounts(now),
      recentActivity(),
      recentNewcomers(now),
      readSetup(now),
    ])
    if (isAdmin(caller.roles)) return { counts, activity, newcomers, ...setup }
    const bookings = activity.filter(({ kind }) => kind === 'booking')
    return { counts: { ...counts, ...NOT_FOR_A_SECRETARY }, activity: bookings, newcomers, ...setup }
  },
})
