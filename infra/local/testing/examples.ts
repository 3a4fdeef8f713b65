import type { Examples } from './examples/example'

/** A valid request for each route, from every file of `examples/`. */
export const examples: Examples = Object.assign(
  {},
  ...Object.values(import.meta.glob('./examples/*.ts', { eager: true, import: 'examples' })),
)
