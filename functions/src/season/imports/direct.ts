import { isMissing } from '#platform/files'
import { transact } from '#platform/writes'
import type { ImportCounts, ImportRow } from '#shared/season/imports/imports'
import { invitableIn } from './invitations'
import { planImport } from './plan'
import type { MembersFile } from './read'
import { prepareJob, runJob, underWay } from './run'
import { getJob, type Job } from './store'

const OVERTAKEN = "Ce membre ou sa licence a changé pendant l'import : importez le fichier à nouveau"

/** The whole import in this process, for the command line. It first finishes one that was interrupted. */
export async function importNow(
  file: MembersFile,
  { invite, dryRun }: { invite: boolean; dryRun: boolean },
  onProgress: (job: Job) => void,
): Promise<{ rows: ImportRow[]; counts: ImportCounts; invited: number }> {
  async function complete(job: Job): Promise<Job> {
    const finished = job.finishedAt
      ? job
      : await runJob(job, (current) => {
          onProgress(current)
          return true
        })
    if (!finished) throw underWay()
    return finished
  }

  const previous = await getJob()
  if (previous && !dryRun)
    await complete(previous).catch((error: unknown) => {
      // Its rows have expired: this import replaces it.
      if (!isMissing(error)) throw error
    })
  const plan = await planImport(file, new Date())
  if (dryRun) return { ...plan, invited: invite ? (await invitableIn(plan.steps)).length : 0 }

  const { job, writes } = await prepareJob(plan, invite, new Date())
  await transact(writes)
  const { counts, invited, missedLines } = await complete(job)
  const missed = new Set(missedLines)
  const rows = plan.rows.map((row): ImportRow =>
    missed.has(row.line) ? { ...row, outcome: 'refused', details: [OVERTAKEN] } : row,
  )
  return { rows, counts, invited }
}
