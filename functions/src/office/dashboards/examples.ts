import type { Examples } from '#testing/examples'

export const examples: Examples = {
  'GET /api/openapi.json': () => ({}),
  'GET /api/audit': () => ({}),
  'GET /api/dashboard': () => ({}),
  'GET /api/overview': () => ({}),
}
