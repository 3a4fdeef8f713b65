// Test files share a process, so that the libraries are loaded once. Each gets its own copy of the rest.
import { afterAll, vi } from 'vitest'

const environment = process.env
const before = { ...environment }

// Not in the hook, which is passed over when a file fails to load: the next files would fail too.
vi.resetModules()

afterAll(() => {
  vi.useRealTimers()
  process.env = environment
  for (const name of Object.keys(environment)) Reflect.deleteProperty(environment, name)
  Object.assign(environment, before)
})
