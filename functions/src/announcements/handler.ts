import { serve } from '#core/serve'
import { announcementRoutes } from '#shared/announcements'

export const handler = serve(announcementRoutes, {})
