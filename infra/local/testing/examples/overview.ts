import type { Examples } from './example'

export const examples: Examples = { 'GET /api/overview': () => ({}) }
