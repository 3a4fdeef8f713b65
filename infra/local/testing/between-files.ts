// Test files share a process, so that the libraries are loaded once. Each gets its own copy of the rest.
import { afterAll, vi } from 'vitest'

const environment = process.env
const before = { ...environment }

afterAll(() => {
  vi.resetModules()
  vi.useRealTimers()
  process.env = environment
  for (const name of Object.keys(environment)) Reflect.deleteProperty(environment, name)
  Object.assign(environment, before)
})
