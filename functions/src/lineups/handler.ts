import { serve } from '#core/serve'
import { lineupRoutes } from '#shared/lineups'

export const handler = serve(lineupRoutes, {})
