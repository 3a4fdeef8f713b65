import { serve } from '#core/serve'
import { overviewRoutes } from '#shared/overview'
import { recentActivity } from './activity'
import { readCounts } from './counts'
import { readSetup } from './setup'

export const handler = serve(overviewRoutes, {
  'GET /api/overview': async ({ now }) => {
    const [counts, activity, setup] = await Promise.all([readCounts(now), recentActivity(), readSetup(now)])
    return { counts, activity, ...setup }
  },
})
