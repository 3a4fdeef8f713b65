import { serve } from '#core/serve'
import { licenceRoutes } from '#shared/licences'

export const handler = serve(licenceRoutes, {})
