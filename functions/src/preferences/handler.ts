import { serve } from '#core/serve'
import { preferenceRoutes } from '#shared/preferences'

export const handler = serve(preferenceRoutes, {})
