import { serve } from '#core/serve'
import { depositRoutes } from '#shared/deposits'

export const handler = serve(depositRoutes, {})
