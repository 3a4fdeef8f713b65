import { serve } from '#core/serve'
import { planRoutes } from '#shared/plans'

export const handler = serve(planRoutes, {})
