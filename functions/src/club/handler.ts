import { serve } from '#core/serve'
import { getSettings } from '#core/settings'
import { clubRoutes } from '#shared/club'

export const handler = serve(clubRoutes, {
  'GET /api/public/club': getSettings,
})
