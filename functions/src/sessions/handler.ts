import { serve } from '#core/serve'
import { sessionRoutes } from '#shared/sessions'

export const handler = serve(sessionRoutes, {})
