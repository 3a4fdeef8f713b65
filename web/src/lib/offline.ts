import { Outage } from './errors'
import { createStore } from './store'

/** With one bar of signal a phone believes that it is online, so each call also says how it went. */
export const offline = createStore(!navigator.onLine)

for (const change of ['online', 'offline']) addEventListener(change, () => offline.set(!navigator.onLine))

export async function noteSignal<Answer>(call: Promise<Answer>): Promise<Answer> {
  try {
    const answer = await call
    offline.set(false)
    return answer
  } catch (error) {
    if (error instanceof Outage) offline.set(true)
    throw error
  }
}
