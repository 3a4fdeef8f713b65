import { createStore, useStore } from './store'

const clock = createStore(new Date().toISOString())
setInterval(() => clock.set(new Date().toISOString()), 30_000)

/** The present instant, to the half-minute. */
export const useNow = (): string => useStore(clock)
