import type { Message } from '#core/message'
import { enqueue, outboxId, type FeatureTasks } from '#core/outbox'
import { getSettings } from '#core/settings'
import { treasurerAddress } from '#core/treasurer'
import { tryTransact } from '#core/writes'
import { parisDate, plural } from '#shared/format'
import { formatEuros, sum } from '#shared/money'
import { addDays } from '#shared/time'
import { openClaims, type Claim } from './store'

declare module '#core/outbox' {
  interface Tasks {
    'tell-of-claims': { filedOn: string }
  }
}

/** It names nobody, since the treasurer's address may be one that several people read. */
const claimsWait = (pending: Claim[]): Message => ({
  subject: 'Notes de frais à examiner',
  paragraphs: [
    `${plural(pending.length, 'note de frais attend', 'notes de frais attendent')} une décision, pour ${formatEuros(sum(pending.map(({ amountCents }) => amountCents)))}.`,
  ],
  action: { label: 'Voir les notes de frais', path: '/admin/expenses?status=pending' },
})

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
