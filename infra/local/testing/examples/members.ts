import type { Examples } from './example'

export const examples: Examples = {
  'GET /api/members': () => ({}),
  'POST /api/members': () => ({ body: { firstName: 'Hugo', lastName: 'Petitlob', birthDate: '2015-03-04' } }),
}
