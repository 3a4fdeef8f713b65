import type { Examples } from './example'

export const examples: Examples = {
  'POST /api/members': () => ({ body: { firstName: 'Hugo', lastName: 'Petitlob', birthDate: '2015-03-04' } }),
}
