import { serve } from '#core/serve'
import { overviewRoutes } from '#shared/overview'

export const handler = serve(overviewRoutes, {})
