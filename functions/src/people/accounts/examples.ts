import { DEMO_PASSWORD, type Sent } from '#local/client'
import { transact } from '#platform/writes'
import type { AccountStatus } from '#shared/people/accounts/account-status'
import type { TestClub } from '#testing/club'
import type { Examples } from '#testing/examples'
import { codeIn } from '#testing/mail'
import { turnOnTotp } from './fixtures'
import { changeAccount, requireAccount } from './store'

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

const names = { firstName: 'Nina', lastName: 'Lob' }

async function accountThatIs(club: TestClub, status: AccountStatus): Promise<Sent> {
  const { accountId } = await club.person()
  await transact(await changeAccount(await requireAccount(accountId), { status }))
  return { params: { id: accountId } }
}

/** For a request that ends its sender's sign-in. */
const asSomeoneElse = async (club: TestClub): Promise<Sent> => ({
  headers: { authorization: `Bearer ${(await club.person()).token}` },
})

export const examples: Examples = {
  'POST /api/public/sign-up': (club) => ({ body: { ...signUpForm, email: club.newEmail() } }),
  'POST /api/public/sign-in-help': (_, { email }) => ({ body: { email } }),
  'POST /api/public/sign-up/confirmation': async (club) => {
    const email = club.newEmail()
    await club.visitor.call('POST /api/public/sign-up', { body: { ...signUpForm, gender: 'female', email } })
    return { body: { email, code: codeIn((await club.mailsTo(email)).at(-1)), password: signUpForm.password } }
  },
  'GET /api/me': () => ({}),
  'PUT /api/me/password': async (club) => ({
    ...(await asSomeoneElse(club)),
    body: { current: DEMO_PASSWORD, password: 'un autre secret' },
  }),
  'DELETE /api/me/sign-ins': asSomeoneElse,
  'POST /api/accounts': (club) => ({ body: { ...names, email: club.newEmail(), roles: [] } }),
  'POST /api/members/{id}/account': async (club) => ({
    params: await club.admin.call('POST /api/members', { body: { ...names, birthDate: '2001-02-03' } }),
    body: { email: club.newEmail() },
  }),
  'POST /api/accounts/{id}/invitation': async (club) => ({
    params: await club.admin.call('POST /api/accounts', { body: { ...names, email: club.newEmail() } }),
  }),
  'PUT /api/accounts/{id}/email': async (club) => ({
    params: { id: (await club.person()).accountId },
    body: { email: club.newEmail() },
  }),
  'DELETE /api/accounts/{id}/totp': async (club) => {
    const person = await club.person()
    await turnOnTotp(person)
    return { params: { id: person.accountId } }
  },
  'POST /api/accounts/{id}/approve': (club) => accountThatIs(club, 'pending'),
  'POST /api/accounts/{id}/suspend': (club) => accountThatIs(club, 'active'),
  'POST /api/accounts/{id}/reactivate': (club) => accountThatIs(club, 'suspended'),
}
