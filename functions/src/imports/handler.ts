import { serve } from '#core/serve'
import { importRoutes } from '#shared/imports'

export const handler = serve(importRoutes, {})
