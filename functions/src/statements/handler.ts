import { serve } from '#core/serve'
import { statementRoutes } from '#shared/statements'

export const handler = serve(statementRoutes, {})
