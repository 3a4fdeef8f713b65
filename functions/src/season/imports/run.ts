import { acceptAccount, addressWrites, adjustHeadcount, joinWrites, memberItem } from '#people/public'
import { conflict, type Refusal } from '#platform/errors'
import { atVersion, insert, Outdated, put, transact, tryTransact, type Write } from '#platform/writes'
import { licenceWrites, saveLicence } from '../licences/store'
import { enrolNext, undoNext } from './fee-writes'
import { sendInvitations } from './invitations'
import type { Plan } from './plan'
import {
  deleteSteps,
  getEnrolled,
  moved,
  readSteps,
  saveJob,
  saveSteps,
  TakenOver,
  withStatus,
  type Job,
  type Step,
} from './store'

/** A transaction's 100 items, less the import's own, the headcount and an outbox entry. */
const BATCH_WRITES = 97

export const underWay = (): Refusal =>
  conflict('import_running', "Un autre import est en cours. Attendez qu'il se termine.")

/** Stores a plan's steps, and gives the writes that make it the club's import: none if it changes nothing. */
export async function prepareJob(plan: Plan, invite: boolean, now: Date): Promise<{ job: Job; writes: Write[] }> {
  const { id, counts, steps, previous, enrolment } = plan
  // A stalled one may be replaced: the plan knows what it wrote.
  if (previous && withStatus(previous, now).status === 'running') throw underWay()
  const at = now.toISOString()
  const progress = { done: 0, total: steps.length, missedLines: [], invited: 0 }
  const enrolled = enrolment?.count ? { season: enrolment.season, count: 0, paidCents: 0, missedLines: [] } : undefined
  const job: Job = { id, counts, ...progress, enrolled, invite, startedAt: at, advancedAt: at, version: 1 }
  if (steps.length === 0) return { job: { ...job, finishedAt: at }, writes: [] }
  await saveSteps(id, steps)
  return { job, writes: [saveJob(previous, job, underWay)] }
}

/** What a step was decided on has changed. */
class Overtaken extends Error {
  constructor(readonly step: Step) {
    super()
  }
}

function writesOf(step: Step): Write[] {
  const { memberId, member, licence } = step
  const item = member && memberItem(member.after)
  const writes = [
    ...(item
      ? [member.before ? put(item, atVersion(member.before.version)) : insert(item), ...addressWrites(member)]
      : []),
    // Writing the member already proves that they are not erased.
    ...(licence ? (member ? licenceWrites : saveLicence)(memberId, licence.before, licence.after) : []),
  ]
  const otherwise = (): Error => new Overtaken(step)
  return writes.map(({ action, condition }) => ({ action, condition: { ...condition, otherwise } }))
}

function nextBatch(steps: Step[], from: number): Map<Step, Write[]> {
  const batch = new Map<Step, Write[]>()
  let room = BATCH_WRITES
  for (const step of steps.slice(from, from + BATCH_WRITES)) {
    const writes = writesOf(step)
    if (step.fee || (room -= writes.length) < 0) break
    batch.set(step, writes)
  }
  return batch
}

/** Writes as many steps as one transaction holds, with the count of those done. */
async function advance(job: Job, steps: Step[]): Promise<Job> {
  const step = steps[job.done]
  if (step?.fee && job.enrolled) return enrolNext(job, job.enrolled, step, step.fee)
  const batch = nextBatch(steps, job.done)
  const next = moved(job, { done: job.done + batch.size, counts: { ...job.counts } })
  for (;;) {
    const members = [...batch.keys()].flatMap(({ member }) => member ?? [])
    const added = members.filter(({ before }) => !before).length
    try {
      await transact([
        saveJob(job, next),
        ...[...batch.values()].flat(),
        ...adjustHeadcount(added),
        ...(await joinWrites(members)),
      ])
      return next
    } catch (error) {
      if (!(error instanceof Overtaken)) throw error
      const { line, member } = error.step
      batch.delete(error.step)
      next.missedLines = [...next.missedLines, line]
      next.counts[member && !member.before ? 'new' : 'updated']--
      next.counts.refused++
    }
  }
}

async function finish(job: Job, steps: Step[]): Promise<Job> {
  const missed = new Set(job.missedLines)
  const written = steps.filter(({ line }) => !missed.has(line))
  for (const id of written.flatMap(({ acceptedIds = [] }) => acceptedIds))
    await tryTransact([acceptAccount(id, new Date())])
  const invited = job.invite ? await sendInvitations(job.id, written) : 0
  const finished = moved(job, { invited, finishedAt: new Date().toISOString() })
  if (await tryTransact([saveJob(job, finished)])) await deleteSteps(job.id)
  return finished
}

/** Makes the last import run backwards, through its memberships. Its members stay. */
export function undoing(job: Job): Job {
  if (!job.finishedAt) throw underWay()
  if (!job.enrolled?.count) throw conflict('nothing_to_undo', "Cet import n'a enregistré aucune adhésion.")
  const enrolled = { ...job.enrolled, undone: { count: 0, keptCount: 0 } }
  return moved(job, { enrolled, done: 0, total: enrolled.count, finishedAt: undefined })
}

async function runUndoing(job: Job, season: number, goesOn: (job: Job) => boolean): Promise<Job> {
  const records = [...(await getEnrolled(season)).values()].filter(({ importId }) => importId === job.id)
  for (const record of records) {
    if (job.enrolled) job = await undoNext(job, job.enrolled, record)
    if (!goesOn(job)) return job
  }
  // Those of members who were merged or erased since are kept too.
  const count = job.enrolled?.undone?.count ?? 0
  const enrolled = job.enrolled && { ...job.enrolled, undone: { count, keptCount: job.total - count } }
  const finished = moved(job, { enrolled, done: job.total, finishedAt: new Date().toISOString() })
  await transact([saveJob(job, finished)])
  return finished
}

/**
 * Takes an import up where it stands, for as long as `goesOn` agrees. Gives it as it then is, or nothing if another
 * run has taken it over.
 */
export async function runJob(job: Job, goesOn: (job: Job) => boolean): Promise<Job | undefined> {
  try {
    if (job.enrolled?.undone) return await runUndoing(job, job.enrolled.season, goesOn)
    const steps = await readSteps(job.id)
    while (job.done < job.total) {
      job = await advance(job, steps)
      if (!goesOn(job)) return job
    }
    return await finish(job, steps)
  } catch (error) {
    if (!(error instanceof Outdated || error instanceof TakenOver)) throw error
  }
}
