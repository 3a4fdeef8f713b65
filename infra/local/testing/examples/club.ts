import type { Examples } from './example'

export const examples: Examples = {
  'GET /api/public/club': () => ({}),
  'GET /api/settings': () => ({}),
  'PUT /api/settings': async ({ admin }) => ({ body: await admin.call('GET /api/settings') }),
}
