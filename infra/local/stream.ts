import { streamFilter, SWEEP_MINUTES } from '../definitions/table'
import { invoke } from './lambda'
import type { Change } from './stand-ins/dynamo-engine'

export interface Stream {
  onChange: (change: Change) => void
  /** Hands the worker an event of SES, as SNS does. */
  onFeedback: (event: object) => Promise<void>
  /** Fires the schedule, as if at `time`. */
  sweep: (time?: Date) => Promise<void>
  /** Resolves once the worker has nothing left to do. */
  idle: () => Promise<void>
  stop: () => Promise<void>
}

/** Plays the worker's event sources: the table's filtered stream, the schedule and SES's feedback. */
export function startStream(): Stream {
  const records: object[] = []
  let stopped = false
  let last = Promise.resolve()

  const run = (event: () => object | undefined): Promise<void> =>
    (last = last.then(async () => {
      const next = stopped ? undefined : event()
      if (next) await invoke('worker', next).catch(console.error)
    }))

  const idle = async (): Promise<void> => {
    for (let seen; seen !== last;) await (seen = last)
  }
  const sweep = async (time = new Date()): Promise<void> => {
    await run(() => ({ time: time.toISOString() }))
    await idle()
  }
  const schedule = setInterval(() => void sweep(), SWEEP_MINUTES * 60_000).unref()

  return {
    onChange({ eventName, NewImage }) {
      if (eventName !== streamFilter.eventName || NewImage?.entity?.S !== streamFilter.entity) return
      records.push({ eventName, dynamodb: { NewImage } })
      void run(() => (records.length > 0 ? { Records: records.splice(0, 25) } : undefined))
    },
    onFeedback: (event) =>
      run(() => ({ Records: [{ EventSource: 'aws:sns', Sns: { Message: JSON.stringify(event) } }] })),
    sweep,
    idle,
    stop: () => {
      stopped = true
      clearInterval(schedule)
      return idle()
    },
  }
}
