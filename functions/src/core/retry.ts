import { setTimeout as sleep } from 'node:timers/promises'
import { busy } from './errors'

const PATIENCE_MS = 20_000

/** Tries again, with growing random pauses, for as long as `retryable` says that another writer was in the way. */
export async function retry<Result>(
  retryable: (error: unknown) => boolean,
  attempt: () => Promise<Result>,
): Promise<Result> {
  const deadline = Date.now() + PATIENCE_MS
  for (let ceilingMs = 40; ; ceilingMs = Math.min(ceilingMs * 3, 2500)) {
    try {
      return await attempt()
    } catch (error) {
      if (!retryable(error)) throw error
      if (Date.now() > deadline) throw busy()
      await sleep(Math.random() * ceilingMs)
    }
  }
}
