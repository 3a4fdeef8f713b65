import type { Examples } from '#testing/examples'

export const examples: Examples = {
  'GET /api/public/club': () => ({}),
  'GET /api/settings': () => ({}),
  'PUT /api/settings': async ({ admin }) => ({ body: await admin.call('GET /api/settings') }),
  'POST /api/uploads': () => ({ body: { purpose: 'receipt' } }),
  'GET /api/public/images/{id}': () => ({ params: { id: 'fil_any' } }),
  'GET /api/public/home': () => ({}),
  'GET /api/home': () => ({}),
  'GET /api/public/articles-sitemap': () => ({}),
}
