import { serve } from '#core/serve'
import { preinscriptionRoutes } from '#shared/preinscriptions'

export const handler = serve(preinscriptionRoutes, {})
