import { serve } from '#core/serve'
import { claimRoutes } from '#shared/claims'

export const handler = serve(claimRoutes, {})
