import { serve } from '#core/serve'
import { auditRoutes } from '#shared/audit'

export const handler = serve(auditRoutes, {})
