import type { Holdings } from '#people/public'
import { isMissing } from '#platform/files'
import { transact } from '#platform/writes'
import { noteErased } from './erased'
import { everyEnrolled, getJob, readSteps, removeEnrolled, saveSteps, type Step } from './store'

/** A membership that was merged or erased is no longer as its import left it, and cannot be undone. */
async function forgetEnrolled(memberId: string): Promise<void> {
  const records = (await everyEnrolled()).filter((record) => record.memberId === memberId)
  if (records.length > 0) await transact(records.map(removeEnrolled))
}

/** Only an import that has not finished keeps its rows. */
export const holdings: Holdings = {
  read: async () => ({}),
  merge: forgetEnrolled,

  async erase({ memberId, known }) {
    for (const person of known?.names ?? []) await transact(noteErased(person, new Date()))
    await forgetEnrolled(memberId)
    const job = await getJob()
    if (!job || job.finishedAt) return
    const steps = await readSteps(job.id).catch((error: unknown): Step[] => {
      if (isMissing(error)) return []
      throw error
    })
    if (!steps.some((step) => step.memberId === memberId)) return
    // An empty step keeps the ranks that the import counts by.
    await saveSteps(
      job.id,
      steps.map((step) => (step.memberId === memberId ? { line: step.line, memberId } : step)),
    )
  },
}
