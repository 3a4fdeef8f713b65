import { serve } from '#core/serve'
import { familyRoutes } from '#shared/families'

export const handler = serve(familyRoutes, {})
