import { serve } from '#core/serve'
import { assemblyRoutes } from '#shared/assembly'

export const handler = serve(assemblyRoutes, {})
