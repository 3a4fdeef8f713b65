import { serve } from '#core/serve'
import { keyholderRoutes } from '#shared/keyholders'

export const handler = serve(keyholderRoutes, {})
