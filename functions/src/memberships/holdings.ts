import type { Holdings } from '#core/holdings'

export const holdings: Holdings = { read: async () => ({}), merge: async () => {}, erase: async () => {} }
