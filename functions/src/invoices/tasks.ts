import type { FeatureTasks } from '#core/outbox'
import { allFiles } from './files'
import { getInvoice } from './store'

declare module '#core/outbox' {
  interface Tasks {
    /** Puts an invoice's numbered documents in the bucket, whether or not anyone asks for them. */
    'file-invoice': { invoiceId: string }
  }
}

export const tasks: FeatureTasks = {
  runners: {
    'file-invoice': async ({ invoiceId }) => {
      await allFiles(await getInvoice(invoiceId))
    },
  },
}
