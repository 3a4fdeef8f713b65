import type { Examples } from './example'

export const signUpForm = {
  firstName: 'Zoé',
  lastName: 'Cœur',
  password: 'mot de passe',
  birthDate: '1990-01-01',
  gender: 'female',
  phone: '06 39 98 00 01',
  address: '1 rue du Filet',
  city: 'Plumeville',
  postalCode: '67999',
  agreeTerms: true,
}

export const examples: Examples = {
  'POST /api/public/sign-up': (club) => ({ body: { ...signUpForm, email: club.newEmail() } }),
  'POST /api/public/sign-in-help': (_, { email }) => ({ body: { email } }),
  'GET /api/me': () => ({}),
}
