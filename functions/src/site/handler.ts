import { serve } from '#core/serve'
import { siteRoutes } from '#shared/site'

export const handler = serve(siteRoutes, {})
