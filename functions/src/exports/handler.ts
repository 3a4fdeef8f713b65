import { serve } from '#core/serve'
import { exportRoutes } from '#shared/exports'

export const handler = serve(exportRoutes, {})
