import { Refusal } from '#platform/errors'
import { enqueue, outboxId, type FeatureTasks } from '#platform/outbox'
import { getSettings } from '#platform/settings'
import { optimistically, transact, tryTransact } from '#platform/writes'
import { parisDate } from '#shared/platform/format'
import { treasurerAddress } from '../../accounting/treasurer'
import { fileIsOutdated } from './outdated'
import { getTransfer, saveTransfer } from './store'
import { advance } from './work'

export const tasks: FeatureTasks = {
  runners: {
    // One mail a day at most, so that nobody can flood the treasurer by changing their IBAN.
    'tell-of-outdated-transfer': async ({ transferId, memberId }) => {
      const [transfer, to] = await Promise.all([getTransfer(transferId), getSettings().then(treasurerAddress)])
      const id = outboxId('outdated-transfer', transferId, memberId, parisDate(new Date()))
      await tryTransact([enqueue({ kind: 'mail', to, message: fileIsOutdated(transfer) }, id)])
    },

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
