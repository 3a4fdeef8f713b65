import { serve } from '#core/serve'
import { attendanceRoutes } from '#shared/attendance'

export const handler = serve(attendanceRoutes, {})
