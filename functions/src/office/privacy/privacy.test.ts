import { InitiateAuthCommand, RespondToAuthChallengeCommand } from '@aws-sdk/client-cognito-identity-provider'
import { describe, expect, test } from 'vitest'
import { DEMO_PASSWORD, signIn } from '#local/client'
import { transact } from '#platform/writes'
import { book, createEvent } from '#server/life/events/fixtures'
import { fileClaim } from '#server/money/claims/fixtures'
import { giveIban } from '#server/money/claims/transfers/fixtures'
import { codeFor, turnOnTotp } from '#server/people/accounts/fixtures'
import { cognito, findLogin } from '#server/people/accounts/logins'
import { requireAccount } from '#server/people/accounts/store'
import { addChild } from '#server/people/cast'
import { CHILD, enterMember } from '#server/people/members/families/fixtures'
import { tie } from '#server/people/members/families/ties'
import { findUser, saveUser } from '#server/people/members/fixtures'
import { getMember } from '#server/people/records'
import { storeMemberships, THIS_SEASON } from '#server/season/memberships/checklist/fixtures'
import { changeSettings } from '#server/site/pages/settings/fixtures'
import { testClub } from '#testing/vitest'
import { volantOnStack } from '#testing/volant'
import { rowsFrom } from './download'
import { askErasure, backdate } from './fixtures'

const club = await testClub()
const { admin } = club
const answer = (verb, id, body) =>
  admin.send(`POST /api/members/{id}/erasure-request/${verb}`, { params: { id }, body })
const withdraw = (person, id) => person.send('DELETE /api/me/members/{id}/erasure-request', { params: { id } })
const listed = async (id) =>
  (await admin.call('GET /api/erasure-requests')).items.find(({ memberId }) => memberId === id)
const own = async (person) => (await person.call('GET /api/me/erasure-requests')).items

describe('a request for erasure', () => {
  test('tells the admins once, shows them what to weigh, and is declined with a reason for its author alone', async () => {
    const [mother, father] = [await club.person({ firstName: 'Maud' }), await club.person()]
    const id = await addChild([mother, father], CHILD)
    await storeMemberships([id], { season: THIS_SEASON + 1, priceCents: 90_00, paidCents: 50_00 })

    await Promise.all([askErasure(mother, id), askErasure(mother, id)])

    expect((await club.mailsTo(admin.email)).filter(({ subject }) => subject.includes('effacement'))).toHaveLength(1)
    expect(await listed(id)).toMatchObject({ name: 'Léo Lob', askedBy: expect.stringContaining('Maud') })
    expect((await listed(id)).warnings.join()).toMatch(/40,00.*adhésion en cours.*autre compte/)
    expect((await own(father))[1].request).toMatchObject({ isMine: false })

    expect((await answer('decline', id, { reason: ' ' })).status).toBe(400)
    await answer('decline', id, { reason: 'Il reste 40 € à régler.' })

    expect((await club.mailsTo(mother.email)).at(-1).body.text).toContain('Il reste 40 € à régler.')
    expect((await own(mother))[1].request.declinedFor).toBe('Il reste 40 € à régler.')
    expect([await listed(id), (await own(father))[1].request]).toEqual([undefined, undefined])
    expect((await answer('grant', id)).body.code).toBe('not_requested')
    await askErasure(mother, id)
    expect(await listed(id)).toBeDefined()
  })

  test('withdrawn just as it is granted erases nobody', async () => {
    const person = await club.person()
    await askErasure(person)
    club.cognito.faults.before = (operation) => operation === 'AdminGetUser' && withdraw(person, person.memberId)

    expect((await answer('grant', person.memberId)).body.code).toBe('not_requested')
    expect((await getMember(person.memberId)).erasedAt).toBeUndefined()
  })

  test('is not for a stranger, nor for an adult who has their own login, nor granted to the last admin', async () => {
    const [parent, grown] = [await club.person(), await club.person()]
    await transact(tie(await requireAccount(parent.accountId), await getMember(grown.memberId)))
    await askErasure(admin)

    for (const id of [admin.memberId, grown.memberId])
      expect([(await askErasure(parent, id)).status, (await withdraw(parent, id)).status]).toEqual([404, 404])
    expect((await parent.call('GET /api/me/data', { query: {} })).cursor).toBe('log.')
    expect((await answer('grant', admin.memberId)).body.code).toBe('last_admin')
    const second = await club.person({ roles: ['admin'] })
    await askErasure(second)
    expect((await answer('grant', second.memberId)).status).toBe(204)
  })
})

test('a minor who has a login keeps their IBAN and their claims out of a guardian’s download', async () => {
  const birthDate = `${THIS_SEASON - 15}-01-01`
  const [parent, teen] = [await club.person(), await club.person({ birthDate })]
  await transact(tie(await requireAccount(parent.accountId), await getMember(teen.memberId)))
  await giveIban(teen)
  await fileClaim(teen)
  const titles = async (reader, cursor) =>
    (await reader.call('GET /api/me/data', { query: { cursor } })).items.map(({ title }) => title)

  expect(await titles(teen)).toEqual(['Profil', 'Compte', 'Notes de frais', 'Coordonnées bancaires'])
  expect(await titles(parent, '1.0')).toEqual(['Profil'])
})

test('the log tells the family from the club, and names neither', async () => {
  const [mother, father] = [await club.person(), await club.person({ roles: ['admin'] })]
  const id = await addChild([mother, father], { firstName: 'Léo', lastName: 'Journal' })
  for (const [version, staff] of [father, admin].entries())
    await staff.call('PUT /api/members/{id}/licence', {
      params: { id },
      body: { number: `88${version}`, rankings: {}, version },
    })
  const { items } = await mother.call('GET /api/me/data', { query: { cursor: 'log.' } })
  expect(items.find(({ memberId }) => memberId === id).rows.map(({ Par }) => Par)).toEqual([
    'Le club',
    'Un responsable de Léo',
  ])
  await admin.call('POST /api/accounts/{id}/suspend', { params: { id: father.accountId } })
})

test('a download too large for one reply comes whole, in pages', () => {
  const rows = Array.from({ length: 5000 }, (_, n) => ({ n, text: 'é'.repeat(500) }))
  const sections = [
    { title: 'A', rows: rows.slice(0, 3000) },
    { title: 'B', rows: rows.slice(3000) },
  ]
  const pages = [rowsFrom(sections, 0)]
  while (pages.at(-1).next) pages.push(rowsFrom(sections, pages.at(-1).next))

  expect(pages).toHaveLength(3)
  expect(pages.flatMap(({ items }) => items.flatMap((item) => item.rows))).toEqual(rows)
})

test('a former member is one whom nothing has tied to the club for as long as the setting says', async () => {
  const old = async (options) => {
    const person = await club.person(options)
    await backdate(person.memberId, 8)
    return person
  }
  const entered = async (details) => backdate(await enterMember(admin, details), 8)
  const enrolled = async (yearsAgo, paidCents) => {
    const id = await entered()
    await storeMemberships([id], { season: THIS_SEASON - yearsAgo, priceCents: 100, paidCents })
    return id
  }
  const [gone, back, booker, claimant, parent, oldParent] = await Promise.all(Array.from({ length: 6 }, () => old()))
  await signIn(back.email)
  await book(booker, await createEvent(admin))
  await fileClaim(claimant)
  await addChild([parent], CHILD)
  const oldChild = await backdate(await addChild([oldParent], CHILD))
  await old({ roles: ['coach'] })
  await entered({ email: 'contact@example.org' })
  await saveUser(admin, await findUser(admin, await enterMember(admin)), {
    contacts: [{ email: 'contact@example.org' }],
  })
  const [long, lately] = [await enrolled(4, 100), await enrolled(3, 100), await enrolled(6, 0), await enrolled(6, 150)]
  const formerIds = async () =>
    (await admin.call('GET /api/former-members', { query: {} })).items.map(({ id }) => id).sort()
  const erase = (id) => admin.send('DELETE /api/former-members/{id}', { params: { id } })

  const expected = [gone.memberId, oldParent.memberId, oldChild, long]
  expect(await formerIds()).toEqual(expected.toSorted())
  await changeSettings(admin, { retentionYears: 2 })
  expect(await formerIds()).toEqual([...expected, lately].sort())

  await signIn(oldParent.email)
  expect([(await erase(oldParent.memberId)).body.code, (await erase(gone.memberId)).status]).toEqual([
    'not_former',
    204,
  ])
  await club.stream.idle()
  expect([await findLogin(gone.email), (await getMember(gone.memberId)).firstName]).toEqual([undefined, 'Ancien'])
})

describe('TOTP', () => {
  const ClientId = process.env.USER_POOL_CLIENT_ID
  async function respond({ email: USERNAME }, ChallengeName, responses) {
    const AuthParameters = { USERNAME, PASSWORD: DEMO_PASSWORD }
    const { Session } = await cognito().send(
      new InitiateAuthCommand({ ClientId, AuthFlow: 'USER_PASSWORD_AUTH', AuthParameters }),
    )
    const command = new RespondToAuthChallengeCommand({
      ClientId,
      Session,
      ChallengeName,
      ChallengeResponses: { USERNAME, ...responses },
    })
    return cognito()
      .send(command)
      .then(
        () => 'signed in',
        ({ name }) => name,
      )
  }

  test('takes a current code once, until an admin turns it off', async () => {
    const coach = await club.person({ roles: ['coach'] })
    const key = await turnOnTotp(coach)
    const give = (code) => respond(coach, 'SOFTWARE_TOKEN_MFA', { SOFTWARE_TOKEN_MFA_CODE: code })
    const remove = () => admin.send('DELETE /api/accounts/{id}/totp', { params: { id: coach.accountId } })

    const next = codeFor(key, 1)
    expect([await give(codeFor(key, -4)), await give(next), await give(next)]).toEqual([
      'CodeMismatchException',
      'signed in',
      'ExpiredCodeException',
    ])
    expect(await respond(coach, 'NEW_PASSWORD_REQUIRED', { NEW_PASSWORD: DEMO_PASSWORD })).toBe(
      'NotAuthorizedException',
    )

    expect([(await remove()).status, (await remove()).body.code]).toEqual([204, 'no_totp'])
    expect(await signIn(coach.email)).toBeTypeOf('string')
    expect((await club.mailsTo(coach.email)).at(-1).subject).toContain('double authentification')
  })

  test('is turned off by `admin add --reset`', async () => {
    const locked = await club.person()
    await turnOnTotp(locked)

    const { stdout } = await volantOnStack(['admin', 'add', locked.email, '--reset'])

    expect(stdout).toContain('TOTP is turned off.')
    expect(await findLogin(locked.email)).toMatchObject({ hasTotp: false, state: 'invited' })
  })
})
