import { serve } from '#core/serve'
import { membershipRoutes } from '#shared/memberships'

export const handler = serve(membershipRoutes, {})
