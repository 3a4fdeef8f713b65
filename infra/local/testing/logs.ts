import { expect, onTestFinished, vi } from 'vitest'
import { log } from '#platform/log'

/** For a test that injects a fault: the failure must be logged, and stays out of the run's output. */
export function expectLoggedFailure(): void {
  const logged = vi.spyOn(log, 'error').mockImplementation(() => undefined)
  onTestFinished(() => {
    const { length } = logged.mock.calls
    logged.mockRestore()
    expect(length, 'logged failures').toBeGreaterThan(0)
  })
}
