import { enqueue, outboxId, type FeatureTasks, type Tasks } from '#platform/outbox'
import { tryTransact } from '#platform/writes'
import { runJob } from './run'
import { deleteSteps, getJob } from './store'

declare module '#platform/outbox' {
  interface Tasks {
    'import-members': { importId: string; replacedId?: string }
  }
}

/** The worker starts a task with at least 30 s left. */
const TURN_MS = 15_000

async function importMembers({ importId, replacedId }: Tasks['import-members']): Promise<void> {
  // No erasure would find the rows of the stalled import that this one replaces.
  if (replacedId) await deleteSteps(replacedId)
  const job = await getJob()
  if (job?.id !== importId || job.finishedAt) return
  const deadline = Date.now() + TURN_MS
  const left = await runJob(job, () => Date.now() < deadline)
  if (left && !left.finishedAt)
    await tryTransact([enqueue({ kind: 'import-members', importId }, outboxId(importId, String(left.version)))])
}

export const tasks: FeatureTasks = { runners: { 'import-members': importMembers } }
