import { onTestFinished, vi } from 'vitest'
import { toInstant } from '#shared/platform/time'

/** Until the test ends, time runs from the start of this day in Paris. A day to come would expire the tokens. */
export function goBackTo(day: string): void {
  vi.useFakeTimers({ toFake: ['Date'], shouldAdvanceTime: true, now: new Date(toInstant(`${day}T00:00`)) })
  onTestFinished(() => void vi.useRealTimers())
}
