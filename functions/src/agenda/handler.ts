import { serve } from '#core/serve'
import { agendaRoutes } from '#shared/agenda'

export const handler = serve(agendaRoutes, {})
