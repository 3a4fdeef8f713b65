import {
  AdminListGroupsForUserCommand,
  ConfirmForgotPasswordCommand,
  ConfirmSignUpCommand,
  InitiateAuthCommand,
} from '@aws-sdk/client-cognito-identity-provider'
import { describe, expect, test } from 'vitest'
import { client, signIn } from '#local/client'
import { newApplicant, openPeriod } from '#server/season/enrolment/fixtures'
import { findPreinscription } from '#server/season/enrolment/store'
import { createPlan } from '#server/site/articles/fixtures'
import { changeSettings } from '#server/site/pages/settings/fixtures'
import { expectLoggedFailure } from '#testing/logs'
import { codeIn, linkIn } from '#testing/mail'
import { testClub } from '#testing/vitest'
import { signUpForm } from '../accounts/examples'
import { cognito, findLogin, loginRef } from '../accounts/logins'
import { getHeadcount, getMember, isMinor } from '../records'
import { actOn, failCognito, failTable, findUser, saveUser, sweep } from './fixtures'

const club = await testClub()
const { admin } = club
const names = { firstName: 'Nina', lastName: 'Lob' }

const invite = (email, more) => admin.send('POST /api/accounts', { body: { ...names, email, ...more } })
const changeEmail = (id, email) => admin.send('PUT /api/accounts/{id}/email', { params: { id }, body: { email } })
const subjects = async (email) => (await club.mailsTo(email)).map(({ subject }) => subject.split(' – ')[0])
const lastCode = async (email) => codeIn((await club.mailsTo(email)).at(-1))
const expectInvited = async (email) =>
  expect(signIn(email, await lastCode(email))).rejects.toThrow('NEW_PASSWORD_REQUIRED')
const groupsOf = async (email) =>
  (await cognito().send(new AdminListGroupsForUserCommand(loginRef(email)))).Groups.map(({ GroupName }) => GroupName)

const ClientId = club.config.userPoolClientId
const authenticate = (AuthFlow, AuthParameters) =>
  cognito().send(new InitiateAuthCommand({ ClientId, AuthFlow, AuthParameters }))

/** Signs in, and gives a way to renew that session. */
async function session(USERNAME) {
  const { AuthenticationResult } = await authenticate('USER_PASSWORD_AUTH', { USERNAME, PASSWORD: 'volant-demo' })
  const renew = () => authenticate('REFRESH_TOKEN_AUTH', { REFRESH_TOKEN: AuthenticationResult.RefreshToken })
  await renew()
  return renew
}

test('a password reset ends the sessions', async () => {
  const { email } = await club.person()
  const renew = await session(email)
  await club.visitor.call('POST /api/public/sign-in-help', { body: { email } })

  const reset = { ClientId, Username: email, ConfirmationCode: await lastCode(email), Password: 'tout nouveau' }
  await cognito().send(new ConfirmForgotPasswordCommand(reset))

  await expect(renew()).rejects.toThrow('Invalid Refresh Token')
})

test('someone invited is taken for a child until a birth date or a role says otherwise', async () => {
  const invited = async (more) => (await invite(club.newEmail(), more)).body.memberId
  const ids = [
    await invited({ birthDate: '' }),
    await invited({ birthDate: '1990-01-01' }),
    await invited({ roles: ['coach'] }),
  ]
  const minors = () => Promise.all(ids.map(async (id) => isMinor(await getMember(id), new Date())))
  expect(await minors()).toEqual([true, false, false])

  await saveUser(admin, await findUser(admin, ids[0]), { roles: ['treasurer'] })

  expect(await minors()).toEqual([false, false, false])
})

describe('editing', () => {
  test('replaces the details, clears those left blank, and refuses a stale form', async () => {
    const read = await findUser(admin, (await club.person()).memberId)

    await saveUser(admin, read, { firstName: 'Zoé', phone: ' ', city: undefined })

    const saved = await findUser(admin, read.id)
    expect([saved.firstName, saved.phone, saved.city, saved.birthDate]).toEqual([
      'Zoé',
      undefined,
      undefined,
      read.birthDate,
    ])
    expect((await saveUser(admin, read, { roles: ['coach'] })).body.code).toBe('stale_version')
    expect((await saveUser(admin, saved, { lastName: '', phone: 'abc' })).body.fields).toEqual({
      lastName: 'Le nom est requis',
      phone: 'Format de téléphone invalide',
    })
  })

  test('a demotion counts at once, even if Cognito fails, and the same request then repairs Cognito', async () => {
    const coach = await club.person({ roles: ['coach'] })
    const read = await findUser(admin, coach.memberId)
    expect(Object.keys((await coach.call('GET /api/members', { query: {} })).items[0])).toEqual([
      'id',
      'firstName',
      'lastName',
    ])

    expectLoggedFailure()
    failCognito(club, 'AdminAddUserToGroup')
    expect((await saveUser(admin, read, { roles: ['treasurer'] })).status).toBe(500)
    club.clearFaults()

    expect((await coach.send('GET /api/members')).status).toBe(403)
    expect((await saveUser(admin, read, { roles: ['treasurer'] })).status).toBe(204)
    expect(await groupsOf(coach.email)).toEqual(['treasurer'])
  })

  test('a member with no login holds no role, and keeps their id when invited', async () => {
    const params = await admin.call('POST /api/members', { body: { ...names, birthDate: '2001-02-03' } })
    const [email, before] = [club.newEmail(), await getHeadcount()]
    expect((await saveUser(admin, await findUser(admin, params.id), { roles: ['admin'] })).status).toBe(400)

    await admin.call('POST /api/members/{id}/account', { params, body: { email } })

    expect(await findUser(admin, params.id)).toMatchObject({ birthDate: '2001-02-03', account: { email } })
    expect(await getHeadcount()).toBe(before)
    await expectInvited(email)
    const again = await admin.send('POST /api/members/{id}/account', { params, body: { email: club.newEmail() } })
    expect(again.body.code).toBe('has_account')
  })
})

describe('inviting', () => {
  test('mails a password, which a second invitation replaces; not to someone who has joined', async () => {
    const email = club.newEmail()
    const { id } = (await invite(email, { roles: ['coach'] })).body
    const first = await lastCode(email)

    await actOn(admin, id, 'invitation')

    await expectInvited(email)
    await expect(signIn(email, first)).rejects.toThrow('Incorrect')
    expect(await groupsOf(email)).toEqual(['coach'])
    expect((await actOn(admin, admin.accountId, 'invitation')).body.code).toBe('already_joined')
  })

  test('one address five times at once makes one account and one mail', async () => {
    const [email, before] = [club.newEmail(), await getHeadcount()]
    club.dynamo.faults.holdMs = 5

    const answers = await Promise.all([1, 2, 3, 4, 5].map(() => invite(email.toUpperCase())))

    expect(answers.map(({ status }) => status).toSorted()).toEqual([201, 409, 409, 409, 409])
    expect(await subjects(email)).toEqual(['Votre invitation'])
    expect(await getHeadcount()).toBe(before + 1)
  })

  test('is repaired by trying again when the table fails, and by the sweep when the mail does', async () => {
    const email = club.newEmail()
    expectLoggedFailure()
    failTable(club)
    expect((await invite(email)).status).toBe(500)
    club.clearFaults()
    expect(await findLogin(email)).toMatchObject({ state: 'invited' })

    club.ses.faults.refuse = () => 'MessageRejected'
    expect((await invite(email)).status).toBe(201)
    expect(await subjects(email)).toEqual([])
    await sweep(club)

    await expectInvited(email)
  })
})

describe('changing an address', () => {
  test('moves the login, tells both addresses and frees the old one, on a second try if Cognito fails', async () => {
    const [person, email] = [await club.person(), club.newEmail()]
    await club.visitor.call('POST /api/public/sign-up', { body: { ...signUpForm, email } })
    expectLoggedFailure()
    failCognito(club, 'AdminUpdateUserAttributes')
    expect((await changeEmail(person.accountId, email)).status).toBe(500)
    club.clearFaults()
    expect((await invite(person.email)).body.code).toBe('email_taken')

    expect((await changeEmail(person.accountId, email)).status).toBe(204)

    expect((await client(club.url, await signIn(email)).call('GET /api/me')).id).toBe(person.accountId)
    expect(await subjects(person.email)).toEqual(['Votre adresse de connexion a changé'])
    expect((await subjects(email)).slice(1)).toEqual(['Votre adresse de connexion a changé'])
    expect((await invite(person.email)).status).toBe(201)
  })

  test('ends the sessions, and does not tell the old address the new one', async () => {
    const [person, email] = [await club.person(), club.newEmail()]
    const renew = await session(person.email)

    await changeEmail(person.accountId, email)

    await expect(renew()).rejects.toThrow('Invalid Refresh Token')
    expect(await club.mailsTo(person.email)).toMatchObject([{ body: { text: expect.not.stringContaining(email) } }])
  })

  test('takes the pre-inscriptions along', async () => {
    const [person, email] = [await club.person(), club.newEmail()]
    await openPeriod(admin)
    const { id } = await person.call('POST /api/me/preinscriptions', { body: newApplicant(await createPlan(admin)) })

    await changeEmail(person.accountId, email)
    await club.stream.idle()

    expect((await findPreinscription(id)).email).toBe(email)
  })

  test('gives an address to one of two accounts that ask at once', async () => {
    const [people, email] = [[await club.person(), await club.person()], club.newEmail()]
    club.dynamo.faults.holdMs = 20

    const answers = await Promise.all(people.map(({ accountId }) => changeEmail(accountId, email)))

    expect(answers.map(({ status }) => status).toSorted()).toEqual([204, 409])
    const loser = people[answers.findIndex(({ status }) => status === 409)]
    expect((await client(club.url, await signIn(loser.email)).call('GET /api/me')).email).toBe(loser.email)
  })

  test('of someone invited voids the password sent to the wrong one', async () => {
    const [wrong, right] = [club.newEmail(), club.newEmail()]
    const { id } = (await invite(wrong)).body
    const leaked = await lastCode(wrong)

    await changeEmail(id, right)

    await expectInvited(right)
    await expect(signIn(right, leaked)).rejects.toThrow('Incorrect')
    expect(await subjects(wrong)).toHaveLength(1)
  })
})

test('suspending shuts out a token in hand, and reactivating lets it back in', async () => {
  const person = await club.person()
  const before = await getHeadcount()

  await Promise.all([1, 2].map(() => actOn(admin, person.accountId, 'suspend')))
  expect((await person.send('GET /api/me')).body.code).toBe('account_suspended')
  expect((await actOn(admin, person.accountId, 'approve')).body.message).toBe('Ce compte est suspendu.')
  expect(await getHeadcount()).toBe(before - 1)

  await actOn(admin, person.accountId, 'reactivate')
  expect((await person.send('GET /api/me')).status).toBe(200)
  expect([await getHeadcount(), await subjects(person.email)]).toEqual([before, ['Votre compte est réactivé']])
})

test('where the club asks for it, a sign-up waits for an approval, which is mailed once', async () => {
  await changeSettings(admin, { requireApproval: true })
  const [email, before] = [club.newEmail(), await getHeadcount()]
  await club.visitor.call('POST /api/public/sign-up', { body: { ...signUpForm, email } })
  await cognito().send(new ConfirmSignUpCommand({ ClientId, Username: email, ConfirmationCode: await lastCode(email) }))
  const newcomer = client(club.url, await signIn(email, signUpForm.password))
  const { id, status } = await newcomer.call('GET /api/me')

  expect([status, await getHeadcount()]).toEqual(['pending', before])
  expect((await newcomer.send('GET /api/events')).body.code).toBe('account_pending')
  expect(linkIn((await club.mailsTo(admin.email)).at(-1))).toContain('/admin/users?status=pending')

  club.dynamo.faults.holdMs = 10
  await Promise.all([1, 2, 3].map(() => actOn(admin, id, 'approve')))

  expect([(await newcomer.send('GET /api/events')).status, await getHeadcount()]).toEqual([200, before + 1])
  expect((await subjects(email)).slice(1)).toEqual(['Votre compte est validé'])
})
