import { serve } from '#core/serve'
import { transferRoutes } from '#shared/transfers'

export const handler = serve(transferRoutes, {})
