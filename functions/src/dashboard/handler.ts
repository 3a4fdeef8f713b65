import { serve } from '#core/serve'
import { dashboardRoutes } from '#shared/dashboard'

export const handler = serve(dashboardRoutes, {})
