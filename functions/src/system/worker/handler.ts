import type { Context, DynamoDBStreamEvent, SNSEvent } from 'aws-lambda'
import { allTasks } from '#office/public'
import { noteFeedback, type Feedback } from '#people/public'
import { log, logFailure } from '#platform/log'
import { enqueue, OUTBOX_DUE, outboxId, outboxKey, type OutboxEntry, type Task } from '#platform/outbox'
import { doggedly } from '#platform/retry'
import { SIGNALS } from '#platform/signals'
import { OUTBOX_FAILED, OUTBOX_KEPT_DAYS } from '#platform/stopped-tasks'
import { expiresIn, get, queryAll } from '#platform/table'
import { EXISTS, transact, tryTransact, update } from '#platform/writes'

async function runTask(task: Task, id: string): Promise<void> {
  const runs = (await allTasks()).flatMap(({ runners }) => runners[task.kind] ?? [])
  if (runs.length === 0) throw new Error(`No feature runs ${task.kind} tasks`)
  for (const run of runs) await run(task as never, id)
}

/** The entry's id comes from its occasion, so a schedule that fires twice adds it once. */
async function enqueueScheduled(now: Date): Promise<void> {
  for (const { occasion, task } of (await allTasks()).flatMap(({ scheduled }) => scheduled?.(now) ?? [])) {
    const id = outboxId(task.kind, occasion)
    if (!(await get(outboxKey(id)))) await tryTransact([enqueue(task, id)])
  }
}

/** Longer than this function may run, so that no task is ever held by two. */
const LEASE_MINUTES = 4
const LONGEST_PAUSE_MINUTES = 6 * 60
/** About three days of trying. */
const MAX_ATTEMPTS = 18

/** Overdue by an hour, or failing for as long. */
const STUCK = { minutes: 60, attempts: 5 }

type Waiting = OutboxEntry & { gsi2sk: string }

/** What the schedule sends; `time` is the moment of the sweep. */
interface SweepEvent {
  time: string
}

type WorkerEvent = DynamoDBStreamEvent | SweepEvent | SNSEvent

const isFeedback = (event: WorkerEvent): event is SNSEvent => 'Records' in event && 'Sns' in (event.Records[0] ?? {})

export async function handler(event: WorkerEvent, context: Context): Promise<void> {
  if (!isFeedback(event)) return runOutbox(event, context)
  // SES also publishes a plain sentence, to check that it may.
  for (const { Sns } of event.Records)
    if (Sns.Message.startsWith('{')) await noteFeedback(JSON.parse(Sns.Message) as Feedback)
}

/** Runs outbox entries as the stream announces them, and on a schedule those that are due again. */
async function runOutbox(event: DynamoDBStreamEvent | SweepEvent, context: Context): Promise<void> {
  const dueBy = 'time' in event ? new Date(event.time) : undefined
  if (dueBy) await enqueueScheduled(dueBy)
  const ids =
    'Records' in event ? event.Records.flatMap(({ dynamodb }) => dynamodb?.NewImage?.id?.S ?? []) : await due(event)
  for (const id of ids) {
    // What is left stays due, for the next sweep.
    if (context.getRemainingTimeInMillis() < 30_000) return
    await attempt(id, dueBy).catch((error: unknown) => logFailure('Outbox task failed', error, { id }))
  }
}

/** Also says how many entries are stuck, for the alarm, which takes silence for a stopped sweep. */
async function due({ time }: SweepEvent): Promise<string[]> {
  const waiting = await queryAll<Waiting>({ index: 'gsi2', pk: OUTBOX_DUE })
  const before = (minutes: number): string => new Date(Date.parse(time) - minutes * 60_000).toISOString()
  const stuck = waiting.filter(({ attempts, gsi2sk }) => attempts >= STUCK.attempts || gsi2sk < before(STUCK.minutes))
  log.info(SIGNALS.swept, { waiting: waiting.length, stuck: stuck.length })
  return waiting.filter(({ gsi2sk }) => gsi2sk <= before(0)).map(({ id }) => id)
}

async function attempt(id: string, dueBy?: Date): Promise<void> {
  const key = outboxKey(id)
  const entry = await get<Waiting>(key)
  // The stream repeats itself and the index lags, so either may name an entry that is done or in hand.
  if (!entry?.task || ((entry.attempts > 0 || entry.deferred) && entry.gsi2sk > (dueBy ?? new Date()).toISOString()))
    return

  const now = new Date()
  const ttl = expiresIn(OUTBOX_KEPT_DAYS, now)
  if (entry.attempts >= MAX_ATTEMPTS) {
    await transact([
      update(key, 'SET gsi2pk = :failed, #ttl = :ttl', { when: EXISTS, values: { failed: OUTBOX_FAILED, ttl } }),
    ])
    throw new Error(`Gave up after ${MAX_ATTEMPTS} attempts`)
  }

  // Pushing the due time back is both the claim on the entry and the pause after a failure or a crash.
  const pauseMinutes = Math.min(LEASE_MINUTES * 2 ** entry.attempts, LONGEST_PAUSE_MINUTES)
  const next = new Date(now.getTime() + pauseMinutes * 60_000).toISOString()
  const claim = update(key, 'SET gsi2sk = :next ADD attempts :one', {
    when: 'attempts = :attempts',
    values: { next, one: 1, attempts: entry.attempts },
  })
  if (!(await tryTransact([claim]))) return

  await runTask(entry.task, id)
  const done = update(key, 'SET #ttl = :ttl REMOVE #task, gsi2pk, gsi2sk', { when: EXISTS, values: { ttl } })
  await doggedly(() => tryTransact([done]))
}
