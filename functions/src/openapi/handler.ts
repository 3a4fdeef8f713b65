import { lazy } from '#core/env'
import { serve } from '#core/serve'
import { allRoutes } from '#shared/contract'
import { openapiRoutes } from '#shared/openapi'
import { describeApi } from './document'

export const handler = serve(openapiRoutes, {
  'GET /api/openapi.json': lazy(() => describeApi(allRoutes)),
})
