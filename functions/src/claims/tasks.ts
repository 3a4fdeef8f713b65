import { enqueue, outboxId, type FeatureTasks } from '#core/outbox'
import { getSettings } from '#core/settings'
import { treasurerAddress } from '#core/treasurer'
import { tryTransact } from '#core/writes'
import { parisDate } from '#shared/format'
import { addDays } from '#shared/time'
import { claimsWait } from './notices'
import { openClaims } from './store'

declare module '#core/outbox' {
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
