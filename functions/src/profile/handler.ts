import { serve } from '#core/serve'
import { profileRoutes } from '#shared/profile'

export const handler = serve(profileRoutes, {})
