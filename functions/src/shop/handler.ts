import { serve } from '#core/serve'
import { shopRoutes } from '#shared/shop'

export const handler = serve(shopRoutes, {})
