import type { FeatureTasks } from '#platform/outbox'
import { transact } from '#platform/writes'
import { RosterUnavailable } from './ffbad'
import { getToken, matchLicences, refresh } from './refresh'

declare module '#platform/outbox' {
  interface Tasks {
    'refresh-licences': unknown
    'match-licences': unknown
  }
}

const WEEK_MS = 7 * 86_400_000
/** A Thursday noon: the federation computes its rankings on Wednesday night. */
const FIRST_WEEK = Date.parse('2026-01-01T12:00:00Z')

async function weeklyRefresh(): Promise<void> {
  const token = await getToken()
  if (!token) return
  const { writes, failure } = await refresh(token, new Date())
  await transact(writes)
  // The worker tries again later, which mends an outage but not a refusal.
  if (failure === 'timeout' || failure === 'unreachable') throw new RosterUnavailable(failure)
}

export const tasks: FeatureTasks = {
  runners: { 'refresh-licences': weeklyRefresh, 'match-licences': matchLicences },
  scheduled: (now) => [
    { occasion: `week ${Math.floor((now.getTime() - FIRST_WEEK) / WEEK_MS)}`, task: { kind: 'refresh-licences' } },
  ],
}
