import type { Examples } from './example'

export const examples: Examples = {
  'POST /api/uploads': () => ({ body: { purpose: 'receipt' } }),
  'GET /api/public/images/{id}': () => ({ params: { id: 'fil_any' } }),
}
