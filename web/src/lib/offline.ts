import { createStore } from './store'

export const offline = createStore(!navigator.onLine)

for (const change of ['online', 'offline']) addEventListener(change, () => offline.set(!navigator.onLine))
