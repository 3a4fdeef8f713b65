import { serve } from '#core/serve'
import { articleRoutes } from '#shared/articles'

export const handler = serve(articleRoutes, {})
