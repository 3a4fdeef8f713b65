import { serve } from '#core/serve'
import { accountingRoutes } from '#shared/accounting'

export const handler = serve(accountingRoutes, {})
