import { serve } from '#core/serve'
import { invoiceRoutes } from '#shared/invoices'

export const handler = serve(invoiceRoutes, {})
