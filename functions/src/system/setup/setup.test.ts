import { AdminAddUserToGroupCommand, CognitoIdentityProviderClient } from '@aws-sdk/client-cognito-identity-provider'
import { mockClient } from 'aws-sdk-client-mock'
import { expect, test, vi } from 'vitest'
import { signIn } from '#local/client'
import { invoke } from '#local/lambda'
import { FORMAT_KEY } from '#platform/format-version'
import { log } from '#platform/log'
import { put, transact } from '#platform/writes'
import { signUpForm } from '#server/people/accounts/examples'
import { cognito } from '#server/people/accounts/logins'
import { emailKey, findAccount } from '#server/people/records'
import { codeIn } from '#testing/mail'
import { testClub } from '#testing/vitest'
import { deployFirst } from './fixtures'

const club = await testClub()
const deploy = (adminEmail) => deployFirst({ adminEmail })
const signInAsInvited = async (email) => signIn(email, codeIn((await club.mailsTo(email)).at(-1)))
const askAgain = (email) => club.visitor.call('POST /api/public/sign-in-help', { body: { email } })

test("deploying invites the first admin under the club's name, and deploying again mails nothing", async () => {
  const ResourceProperties = { adminEmail: club.newEmail(), clubName: 'Les Plumes' }

  await deployFirst(ResourceProperties)
  await invoke('setup', { RequestType: 'Update', ResourceProperties, OldResourceProperties: ResourceProperties })

  expect(await club.mailsTo(ResourceProperties.adminEmail)).toMatchObject([
    { subject: 'Votre invitation – Les Plumes' },
  ])
  expect(await findAccount(emailKey(ResourceProperties.adminEmail))).toMatchObject({ roles: ['admin'] })
  await expect(signInAsInvited(ResourceProperties.adminEmail)).rejects.toThrow('NEW_PASSWORD_REQUIRED')
})

test('preparing the club mails nothing, and an address with no login is not invited', async () => {
  const [adminEmail, removed] = [club.newEmail(), club.newEmail()]

  await invoke('setup', { RequestType: 'Create', ResourceProperties: { adminEmail } })
  await invoke('setup', { RequestType: 'Create', ResourceProperties: { invites: removed } })

  expect([...(await club.mailsTo(adminEmail)), ...(await club.mailsTo(removed))]).toEqual([])
})

test('deploying succeeds when the mail cannot leave, and the admin can ask for it later', async () => {
  const email = club.newEmail()
  const logged = vi.spyOn(log, 'error').mockImplementation(() => undefined)
  club.ses.faults.refuse = () => 'MessageRejected'

  await deploy(email)
  club.clearFaults()
  await askAgain(email)

  expect(logged).toHaveBeenCalledOnce()
  await expect(signInAsInvited(email)).rejects.toThrow('NEW_PASSWORD_REQUIRED')
  logged.mockRestore()
})

test('an expired invitation is replaced on request', async () => {
  const email = club.newEmail()
  await deploy(email)
  club.cognito.faults.clockOffsetMs = 8 * 86_400_000

  await expect(signInAsInvited(email)).rejects.toThrow('Temporary password has expired')
  await askAgain(email)
  await expect(signInAsInvited(email)).rejects.toThrow('NEW_PASSWORD_REQUIRED')
})

test("an unconfirmed sign-up with the admin's address gets neither the role nor a working password", async () => {
  const email = club.newEmail()
  await club.visitor.call('POST /api/public/sign-up', { body: { ...signUpForm, email } })

  await deploy(email)

  await expect(signIn(email, signUpForm.password)).rejects.toThrow('Incorrect')
})

test('a failure of Cognito half-way is repaired by deploying again', async () => {
  const email = club.newEmail()
  const send = cognito().send.bind(cognito())
  const outage = mockClient(CognitoIdentityProviderClient)
  outage.callsFake(() => send(outage.send.lastCall.args[0]))
  outage.on(AdminAddUserToGroupCommand).rejects(new Error('Cognito is down'))

  await expect(deploy(email)).rejects.toThrow('Cognito is down')
  outage.restore()
  const halfMade = await findAccount(emailKey(email))
  await deploy(email)

  expect((await findAccount(emailKey(email))).id).toBe(halfMade.id)
  expect(await club.mailsTo(email)).toHaveLength(1)
})

test('a release refuses data in a newer format', async () => {
  await transact([put({ ...FORMAT_KEY, entity: 'format', version: 99 })])
  await expect(deploy(club.newEmail())).rejects.toThrow('format 99')
})
