import { serve } from '#core/serve'
import { checklistRoutes } from '#shared/checklist'

export const handler = serve(checklistRoutes, {})
