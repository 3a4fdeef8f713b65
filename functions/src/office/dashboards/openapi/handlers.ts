import { handling } from '#people/public'
import { lazy } from '#platform/env'
import { openapiRoutes } from '#shared/office/dashboards/openapi'
import { describeApi } from './document'

export const openapiHandlers = handling(openapiRoutes, {
  'GET /api/openapi.json': lazy(async () => describeApi((await import('../../contract')).allRoutes)),
})
