import { AdminListGroupsForUserCommand } from '@aws-sdk/client-cognito-identity-provider'
import { expect, test } from 'vitest'
import { invoke } from '#local/lambda'
import { testClub } from '#testing/vitest'
import { findUser, saveUser } from '../members/fixtures'
import { cognito, findLogin, loginRef, setGroups, setLoginEmail } from './logins'

const club = await testClub()
const { admin } = club

/** An invited coach, whom Cognito takes for a treasurer. */
async function drifted() {
  const email = club.newEmail()
  const body = { firstName: 'Nina', lastName: 'Lob', email, roles: ['coach'] }
  const { id, memberId } = await admin.call('POST /api/accounts', { body })
  await club.stream.idle()
  const login = loginRef((await findLogin(email)).sub)
  await setGroups(login, ['treasurer'])
  return { id, memberId, email, login }
}

async function inCognito(login) {
  await club.stream.idle()
  const { Groups } = await cognito().send(new AdminListGroupsForUserCommand(login))
  return { email: (await findLogin(login.Username)).email, groups: Groups.map(({ GroupName }) => GroupName).sort() }
}

test.each([
  ['saving the user', async ({ memberId }) => saveUser(admin, await findUser(admin, memberId), { roles: ['coach'] })],
  ['inviting them again', ({ id }) => admin.call('POST /api/accounts/{id}/invitation', { params: { id } })],
])('%s puts back the address and the groups that the table has', async (_, act) => {
  const coach = await drifted()
  await setLoginEmail(coach.login, club.newEmail())

  await act(coach)

  expect(await inCognito(coach.login)).toEqual({ email: coach.email, groups: ['coach'] })
})

test('changing the address puts the groups back', async () => {
  const [{ id, login }, email] = [await drifted(), club.newEmail()]
  await admin.call('PUT /api/accounts/{id}/email', { params: { id }, body: { email } })
  expect(await inCognito(login)).toEqual({ email, groups: ['coach'] })
})

test('a deployment that names them admin puts the groups back', async () => {
  const { email, login } = await drifted()
  await invoke('setup', { RequestType: 'Create', ResourceProperties: { adminEmail: email } })
  expect(await inCognito(login)).toEqual({ email, groups: ['admin', 'coach'] })
})
