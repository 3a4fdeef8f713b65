import { enqueue, outboxId, type FeatureTasks } from '#platform/outbox'
import { getSettings } from '#platform/settings'
import { tryTransact } from '#platform/writes'
import { parisDate } from '#shared/platform/format'
import { addDays } from '#shared/platform/time'
import { treasurerAddress } from '../accounting/treasurer'
import { claimsWait } from './notices'
import { openClaims } from './store'

declare module '#platform/outbox' {
  interface Tasks {
    'tell-of-claims': { filedOn: string }
  }
}

/** One mail for a whole day, so that nobody can flood the treasurer by filing claims. */
async function tellOfClaims(filedOn: string, taskId: string): Promise<void> {
  const pending = await openClaims('pending')
  if (!pending.some(({ submittedAt }) => parisDate(submittedAt) === filedOn)) return
  const to = await treasurerAddress(await getSettings())
  await tryTransact([enqueue({ kind: 'mail', to, message: claimsWait(pending) }, outboxId(taskId))])
}

export const tasks: FeatureTasks = {
  runners: { 'tell-of-claims': ({ filedOn }, id) => tellOfClaims(filedOn, id) },
  scheduled(now) {
    const today = parisDate(now)
    return [{ occasion: today, task: { kind: 'tell-of-claims', filedOn: addDays(today, -1) } }]
  },
}
