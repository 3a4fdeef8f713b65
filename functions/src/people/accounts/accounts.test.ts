import * as Cognito from '@aws-sdk/client-cognito-identity-provider'
import { describe, expect, test, vi } from 'vitest'
import { client, signIn } from '#local/client'
import { dynamoError } from '#local/stand-ins/dynamo-engine'
import { log } from '#platform/log'
import { transact, update } from '#platform/writes'
import { codeIn, linkIn } from '#testing/mail'
import { testClub } from '#testing/vitest'
import { DAILY_LIMITS, spend } from '../quota'
import { getMember } from '../records'
import { signUpForm } from './examples'
import { cognito, loginRef } from './logins'

const club = await testClub()
const ClientId = club.config.userPoolClientId

const signUp = (email, changes) =>
  club.visitor.send('POST /api/public/sign-up', { body: { ...signUpForm, email, ...changes } })
const help = (email) => club.visitor.send('POST /api/public/sign-in-help', { body: { email } })
const lastMail = async (email) => (await club.mailsTo(email)).at(-1)
const confirm = async (Username) =>
  cognito().send(
    new Cognito.ConfirmSignUpCommand({ ClientId, Username, ConfirmationCode: codeIn(await lastMail(Username)) }),
  )
const me = async (email, password = signUpForm.password) =>
  client(club.url, await signIn(email, password)).call('GET /api/me')

describe('signing up', () => {
  test("mails a code in French under the club's name, and gives a profile and no role", async () => {
    const email = club.newEmail()

    await signUp(email, { roles: ['admin'], license_type: 'admin', status: 'active', accountId: club.admin.accountId })

    expect((await lastMail(email)).subject).toBe('Confirmez votre adresse email – Club de badminton')
    await expect(me(email)).rejects.toThrow('not confirmed')
    await confirm(email)
    const account = await me(email)
    expect(account).toMatchObject({ email, roles: [], members: [{ firstName: 'Zoé', lastName: 'Cœur' }] })
    const member = await getMember(account.members[0].id)
    expect(member).toMatchObject({ birthDate: '1990-01-01', city: 'Plumeville', accountId: account.id })
    expect(JSON.stringify(member)).not.toContain(signUpForm.password)
  })

  test('in upper then lower case makes one account', async () => {
    await signUp(' Test@Example.org ')
    await confirm('test@example.org')

    expect(await signUp('test@example.org')).toMatchObject({ status: 409, body: { code: 'email_taken' } })
    expect((await me('TEST@example.org')).email).toBe('test@example.org')
  })

  test('replaces an unconfirmed sign-up, password included', async () => {
    const email = club.newEmail()
    await signUp(email, { firstName: 'Intrus', password: 'intrus-1234' })

    await signUp(email)
    const body = { email, code: codeIn(await lastMail(email)), password: signUpForm.password, profile: signUpForm }
    await club.visitor.call('POST /api/public/sign-up/confirmation', { body })

    await expect(me(email, 'intrus-1234')).rejects.toThrow('Incorrect')
    expect((await me(email)).members).toMatchObject([{ firstName: 'Zoé' }])
  })

  test('straight at Cognito is refused, since it would leave no profile', async () => {
    const direct = new Cognito.SignUpCommand({ ClientId, Username: club.newEmail(), Password: 'sans-profil' })
    await expect(cognito().send(direct)).rejects.toMatchObject({ name: 'UserLambdaValidationException' })
  })

  test('still gives a profile when the table fails during confirmation', async () => {
    const email = club.newEmail()
    await signUp(email)
    const logged = vi.spyOn(log, 'error').mockImplementation(() => undefined)
    club.dynamo.faults.before = () => {
      throw dynamoError('ResourceNotFoundException', 'down')
    }
    await confirm(email)
    club.clearFaults()

    expect(logged).toHaveBeenCalledOnce()
    expect((await signUp(email, { firstName: 'Intrus' })).status).toBe(409)
    expect((await me(email)).members).toMatchObject([{ firstName: 'Zoé' }])
    logged.mockRestore()
  })

  test('says so when the mail cannot leave, and works on a second try', async () => {
    const email = club.newEmail()
    club.ses.faults.refuse = () => 'MessageRejected'
    expect((await signUp(email)).body.code).toBe('mail_failed')
    club.clearFaults()
    expect((await signUp(email)).status).toBe(204)
  })

  test.each([
    ['firstName', '', 'Le prénom est requis'],
    ['email', 'zoe@', "Format d'email invalide"],
    ['password', 'court', 'Le mot de passe doit contenir au moins 8 caractères'],
    ['birthDate', '2014-02-31', "Cette date n'existe pas"],
    ['birthDate', '2199-01-01', 'Cette date est dans le futur'],
    ['gender', undefined, 'Le genre est requis'],
    ['postalCode', '6700', 'Format de code postal invalide'],
    ['agreeTerms', false, 'Vous devez accepter les conditions'],
  ])('with %s = %j is refused', async (field, value, message) => {
    expect((await signUp(club.newEmail(), { [field]: value })).body.fields).toEqual({ [field]: message })
  })
})

describe('help signing in', () => {
  test('mails a reset link to a member, a new code to an unconfirmed address, and nothing to a stranger', async () => {
    const [member, unconfirmed, stranger] = [(await club.person()).email, club.newEmail(), club.newEmail()]
    await signUp(unconfirmed)

    for (const email of [member, unconfirmed, stranger]) expect((await help(email)).status).toBe(204)

    expect(linkIn(await lastMail(member))).toMatch(/\/update-password#email=person\d+%40example.org&code=\d{6}$/)
    expect(await club.mailsTo(unconfirmed)).toHaveLength(2)
    expect(await club.mailsTo(stranger)).toEqual([])
  })
})

describe('the table is the authority', () => {
  test('a group added or lost in Cognito is put right at sign-in', async () => {
    const { email } = await club.person({ roles: ['coach'] })
    await cognito().send(new Cognito.AdminAddUserToGroupCommand({ ...loginRef(email), GroupName: 'admin' }))
    await cognito().send(new Cognito.AdminRemoveUserFromGroupCommand({ ...loginRef(email), GroupName: 'coach' }))

    await signIn(email)

    expect((await cognito().send(new Cognito.AdminListGroupsForUserCommand(loginRef(email)))).Groups).toMatchObject([
      { GroupName: 'coach' },
    ])
  })

  test('an address changed in Cognito is put back, and its owner cannot change it there', async () => {
    const { email, token } = await club.person()
    const UserAttributes = [{ Name: 'email', Value: club.newEmail() }]
    await expect(
      cognito().send(new Cognito.UpdateUserAttributesCommand({ AccessToken: token, UserAttributes })),
    ).rejects.toThrow('Seul le club')
    await cognito().send(new Cognito.AdminUpdateUserAttributesCommand({ ...loginRef(email), UserAttributes }))

    await signIn(UserAttributes[0].Value)

    expect((await me(email, 'volant-demo')).email).toBe(email)
  })

  test('someone who deletes their login and signs up again finds their account', async () => {
    const { email, token, accountId } = await club.person()
    await cognito().send(new Cognito.DeleteUserCommand({ AccessToken: token }))

    await signUp(email)
    await confirm(email)

    expect((await me(email)).id).toBe(accountId)
  })
})

describe('mail to strangers is capped', () => {
  test('per recipient, also when Cognito is asked directly, and the last code stays good', async () => {
    const email = club.newEmail()
    await signUp(email)

    await Promise.allSettled(
      Array.from({ length: 20 }, () =>
        cognito().send(new Cognito.ResendConfirmationCodeCommand({ ClientId, Username: email })),
      ),
    )

    expect(await club.mailsTo(email)).toHaveLength(DAILY_LIMITS.recipient)
    expect((await signUp(email)).status).toBe(204)
    expect(await club.mailsTo(email)).toHaveLength(DAILY_LIMITS.recipient)
    await expect(me(email)).rejects.toThrow('not confirmed')
  })

  test('per day for the whole club', async () => {
    const { Key } = spend('club', 'sign-up', new Date()).action
    await transact([update(Key, 'SET used = :all', { values: { all: DAILY_LIMITS.club } })])
    expect((await signUp(club.newEmail())).body.message).toMatch(/^Le club a reçu trop/)
  })

  test('per visitor, whatever address they claim', async () => {
    const claim = (n) => ({
      body: { email: club.newEmail() },
      headers: { 'cloudfront-viewer-address': `192.0.2.${n}:1` },
    })
    for (let n = 0; n < DAILY_LIMITS.visitor; n++) await club.visitor.send('POST /api/public/sign-in-help', claim(n))
    expect((await help(club.newEmail())).body.message).toMatch(/^Trop de demandes/)
  })
})
