import { Refusal } from '#platform/errors'
import type { FeatureTasks } from '#platform/outbox'
import { optimistically, transact } from '#platform/writes'
import { getTransfer, saveTransfer } from './store'
import { advance } from './work'

export const tasks: FeatureTasks = {
  runners: {
    'advance-transfer': ({ transferId }) =>
      optimistically(async () => {
        const transfer = await getTransfer(transferId)
        if (!transfer.work) return
        const writes = await advance(transfer, transfer.work, new Date()).catch((error: unknown) => {
          if (!(error instanceof Refusal) || error.status >= 500) throw error
          // The period was closed halfway: the file is to confirm again for what is left, with another date.
          return [saveTransfer({ ...transfer, work: undefined })]
        })
        await transact(writes)
      }),
  },
}
