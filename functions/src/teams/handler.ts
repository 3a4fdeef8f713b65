import { serve } from '#core/serve'
import { teamRoutes } from '#shared/teams'

export const handler = serve(teamRoutes, {})
