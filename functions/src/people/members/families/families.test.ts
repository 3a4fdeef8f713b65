import { ConfirmSignUpCommand } from '@aws-sdk/client-cognito-identity-provider'
import { describe, expect, test } from 'vitest'
import { client, signIn } from '#local/client'
import { transact, update } from '#platform/writes'
import { book, createEvent, rosterOf } from '#server/life/events/fixtures'
import { MAX_DEPENDANTS, MAX_GUARDIANS } from '#shared/people/members/family-rules'
import { codeIn } from '#testing/mail'
import { neckAndNeck } from '#testing/neck-and-neck'
import { testClub } from '#testing/vitest'
import { signUpForm } from '../../accounts/examples'
import { cognito } from '../../accounts/logins'
import { addChild } from '../../cast'
import { DAILY_LIMITS } from '../../quota'
import { accountKey, getHeadcount, getMember, memberKey } from '../../records'
import { erase, findUser, saveUser } from '../fixtures'
import { linksTo } from './addresses'
import { anotherChild, CHILD, enterMember, inviteTo } from './fixtures'
import { invitationsTo } from './invitations'

const club = await testClub()
const { admin } = club

const idsOf = async (person) => (await person.call('GET /api/me')).members.map(({ id }) => id)
const dependantsOf = async (person) => (await idsOf(person)).slice(1)
const accept = (person, params) =>
  person.send('POST /api/me/members/{id}/invitations/{invitationId}/accept', { params })
const drop = (person, params) => person.send('DELETE /api/me/members/{id}/invitations/{invitationId}', { params })
const remove = (person, id, { accountId }) =>
  person.send('DELETE /api/me/members/{id}/guardians/{accountId}', { params: { id, accountId } })
const edit = async (id, changes) => saveUser(admin, await findUser(admin, id), changes)

const signUp = (email, changes) =>
  club.visitor.call('POST /api/public/sign-up', { body: { ...signUpForm, email, ...changes } })

async function confirm(Username) {
  const ConfirmationCode = codeIn((await club.mailsTo(Username)).find(({ subject }) => subject.startsWith('Confirmez')))
  await cognito().send(new ConfirmSignUpCommand({ ClientId: club.config.userPoolClientId, Username, ConfirmationCode }))
  return client(club.url, await signIn(Username, signUpForm.password))
}

const register = (email, changes) => signUp(email, changes).then(() => confirm(email))

describe('a parent', () => {
  test('adds two children at once, then books and sees a licence for each', async () => {
    const [parent, event, before] = [await club.person(), await createEvent(admin), await getHeadcount()]
    const add = (firstName) => () => parent.call('POST /api/me/members', { body: { ...CHILD, firstName } })

    const ids = (await neckAndNeck(club, 10, [add('Zoé'), add('Hugo')])).map(({ id }) => id)
    for (const memberId of ids) await book(parent, event, { memberId })

    expect((await dependantsOf(parent)).toSorted()).toEqual(ids.toSorted())
    expect([(await rosterOf(admin, event)).confirmed, await getHeadcount()]).toEqual([ids, before + 2])
    expect((await parent.call('GET /api/me/licences')).items).toHaveLength(3)
  })

  test('who sends the same child twice, however spelt, adds one', async () => {
    const parent = await club.person()
    const add = (firstName) => () => parent.send('POST /api/me/members', { body: { ...CHILD, firstName } })

    const answers = await neckAndNeck(club, 10, [add('Léo'), add('LEO')])

    expect(answers.flatMap(({ body }) => body.code ?? [])).toEqual(['already_in_family'])
    expect(await dependantsOf(parent)).toHaveLength(1)
  })

  test('acts for 30 members at most, and can still be erased with them all', async () => {
    const parent = await club.person()
    for (let n = 0; n < MAX_DEPENDANTS; n++) await addChild([parent], anotherChild())
    const before = await getHeadcount()

    expect((await parent.send('POST /api/me/members', { body: CHILD })).body.code).toBe('family_full')
    await erase(admin, parent.memberId, true)
    expect(await getHeadcount()).toBe(before - MAX_DEPENDANTS - 1)
  })
})

describe('inviting the other guardian', () => {
  test('reveals and links nothing until the address is verified and its holder accepts', async () => {
    const [mother, stranger, email] = [await club.person(), await club.person(), club.newEmail()]
    const id = await addChild([mother], CHILD)
    const invitation = await inviteTo(mother, id, email.toUpperCase())

    const mails = await club.mailsTo(email)
    expect([mails.length, JSON.stringify(mails).includes('Léo')]).toEqual([1, false])
    expect((await accept(stranger, invitation)).status).toBe(404)
    await drop(stranger, invitation)
    await expect(inviteTo(stranger, id, stranger.email)).rejects.toThrow()
    const father = await register(email)
    expect(await father.call('GET /api/me')).toMatchObject({ hasInvitation: true, members: [{ firstName: 'Zoé' }] })
    expect((await father.call('GET /api/me/family')).received).toMatchObject([{ memberName: 'Léo' }])

    expect((await accept(father, invitation)).status).toBe(204)

    expect(await father.call('GET /api/me')).toMatchObject({ hasInvitation: false, members: [{}, { id }] })
    expect((await mother.call('GET /api/me/family')).members[1]).toMatchObject({
      guardians: [{ accountId: mother.accountId }, { name: 'Zoé Cœur' }],
      invitations: [],
    })
    expect(await club.mailsTo(mother.email)).toMatchObject([{ subject: expect.stringContaining('responsable') }])
  })

  test('is void once withdrawn, declined, or its sender has left', async () => {
    const [mother, father] = [await club.person(), await club.person()]
    const id = await addChild([mother], CHILD)

    for (const end of [(sent) => drop(mother, sent), (sent) => drop(father, sent), () => remove(mother, id, mother)]) {
      const invitation = await inviteTo(mother, id, father.email)
      expect((await end(invitation)).status).toBe(204)
      expect((await accept(father, invitation)).status).toBe(404)
    }
    expect((await father.call('GET /api/me/family')).received).toEqual([])
    await erase(admin, id)
    await club.stream.idle()
    expect(await invitationsTo(father.email)).toEqual([])
  })

  test('is capped per recipient', async () => {
    const [mother, email] = [await club.person(), club.newEmail()]
    const id = await addChild([mother], CHILD)
    for (let n = 0; n < DAILY_LIMITS.recipient; n++) await inviteTo(mother, id, email)

    const answer = await mother.send('POST /api/me/members/{id}/invitations', { params: { id }, body: { email } })

    expect([answer.status, (await club.mailsTo(email)).length]).toEqual([429, DAILY_LIMITS.recipient])
  })

  test('five who accept at once make no more than four guardians', async () => {
    const mother = await club.person()
    const id = await addChild([mother], CHILD)
    const answers = []
    for (let n = 0; n < 5; n++) {
      const person = await club.person()
      const invitation = await inviteTo(mother, id, person.email)
      answers.push(() => accept(person, invitation))
    }

    const statuses = (await neckAndNeck(club, 5, answers)).map(({ status }) => status)

    expect(statuses.toSorted()).toEqual([204, 204, 204, 409, 409])
    expect((await getMember(id)).guardianIds).toHaveLength(MAX_GUARDIANS)
  })

  test('lets the sender remove the newcomer, and not the reverse', async () => {
    const [mother, father] = [await club.person(), await club.person()]
    const id = await addChild([mother], CHILD)
    await accept(father, await inviteTo(mother, id, father.email))

    expect((await remove(father, id, mother)).status).toBe(403)
    expect((await remove(mother, id, father)).status).toBe(204)

    expect([await dependantsOf(mother), await dependantsOf(father)]).toEqual([[id], []])
    expect((await club.mailsTo(father.email)).map(({ body }) => body.text).join()).toContain(
      "n'êtes plus responsable de Léo Lob",
    )
  })
})

describe('a login of their own', () => {
  test('keeps the member, their history and their guardian, whom only an adult may remove', async () => {
    const [mother, event, email] = [await club.person(), await createEvent(admin), club.newEmail()]
    const id = await addChild([mother], CHILD)
    await book(mother, event, { memberId: id })
    const before = await getHeadcount()
    const invitation = await inviteTo(mother, id, email, 'self')
    const child = await register(email, { ...CHILD, firstName: 'leo' })

    expect((await accept(child, invitation)).status).toBe(204)

    expect([await idsOf(child), await dependantsOf(mother), await getHeadcount()]).toEqual([[id], [id], before])
    expect(await getMember(id)).toMatchObject({ firstName: 'Léo', city: signUpForm.city })
    expect((await rosterOf(child, event)).confirmed).toEqual([id])
    expect((await remove(child, id, mother)).status).toBe(403)
    expect(JSON.stringify(await club.mailsTo(mother.email))).toContain('son propre compte')
    const body = { ...(await child.call('GET /api/me/members/{id}', { params: { id } })), birthDate: '2000-01-01' }
    const aged = await child.send('PUT /api/me/members/{id}', { params: { id }, body })
    expect(aged.body.fields).toEqual({ birthDate: expect.stringContaining('demandez au club') })
    await edit(id, { birthDate: '2000-01-01' })
    expect([(await remove(child, id, mother)).status, await dependantsOf(mother)]).toEqual([204, []])
  })

  test('is refused to someone else who got the invitation', async () => {
    const [mother, uncle] = [await club.person(), await club.person()]
    const invitation = await inviteTo(mother, await addChild([mother], CHILD), uncle.email, 'self')

    expect((await accept(uncle, invitation)).body.code).toBe('not_the_same_person')

    const undated = await addChild([mother], anotherChild())
    await transact([update(memberKey(undated), 'REMOVE birthDate')])
    const second = await inviteTo(mother, undated, uncle.email, 'self')
    expect((await accept(uncle, second)).body.code).toBe('not_the_same_person')
  })
})

describe('an address that the club entered', () => {
  test('brings its members on confirmation, and the adult who bears it is not made twice', async () => {
    const email = club.newEmail()
    const adult = await enterMember(admin, { firstName: 'ZOE', lastName: 'COEUR', birthDate: '1990-01-01', email })
    const junior = await enterMember(admin, { firstName: 'Zoé', lastName: 'Cœur', email: email.toUpperCase() })
    const sibling = await enterMember(admin)
    await edit(sibling, { contacts: [{ name: 'Maman', email }, { name: ' ' }] })
    const before = await getHeadcount()

    await signUp(email)
    expect((await getMember(junior)).guardianIds).toEqual([])
    const parent = await confirm(email)

    expect([await idsOf(parent), await getHeadcount()]).toEqual([[adult, junior, sibling], before])
    expect(await getMember(adult)).toMatchObject({ lastName: 'Cœur', city: signUpForm.city, guardianIds: [] })
    expect([(await getMember(sibling)).contacts, await linksTo(email)]).toEqual([[{ name: 'Maman', email }], []])
  })

  test('joins at once an account that has it, and leaving lasts', async () => {
    const parent = await club.person()
    const id = await enterMember(admin, { email: parent.email })
    await club.stream.idle()
    expect(await dependantsOf(parent)).toEqual([id])

    await remove(parent, id, parent)
    await edit(id, { city: 'Smashbourg' })
    await signIn(parent.email)
    await club.stream.idle()

    expect([await dependantsOf(parent), (await getMember(id)).email]).toEqual([[], undefined])
  })

  test('joins on a change of address, which the family follows', async () => {
    const [parent, email] = [await club.person(), club.newEmail()]
    const [first, second] = [await enterMember(admin, { email: parent.email }), await enterMember(admin, { email })]
    await club.stream.idle()

    await admin.call('PUT /api/accounts/{id}/email', { params: { id: parent.accountId }, body: { email } })
    await club.stream.idle()

    expect([await dependantsOf(client(club.url, await signIn(email))), (await getMember(first)).email]).toEqual([
      [first, second],
      email,
    ])
  })

  test('gives nothing to an invitation not yet taken up, to a corrected address, or over an adult with a login', async () => {
    const [invited, wrong, other, adult] = [club.newEmail(), club.newEmail(), await club.person(), await club.person()]
    await admin.call('POST /api/accounts', { body: { firstName: 'Nina', lastName: 'Lob', email: invited } })
    const waiting = await enterMember(admin, { email: invited })
    await edit(await enterMember(admin, { email: wrong }), { email: club.newEmail() })
    await edit(adult.memberId, { contacts: [{ email: other.email }] })

    expect(await dependantsOf(await register(wrong))).toEqual([])
    expect([(await getMember(waiting)).guardianIds, await dependantsOf(other)]).toEqual([[], []])
  })

  test('waits for the first sign-in of someone invited, even if no trigger notes it', async () => {
    const parent = await club.person()
    await transact([update(accountKey(parent.accountId), 'SET invitedAt = createdAt')])
    const id = await enterMember(admin, { email: parent.email })
    await club.stream.idle()

    expect([(await getMember(id)).guardianIds, await dependantsOf(parent)]).toEqual([[], [id]])
  })

  test("leaves a child's contacts when its holder is erased", async () => {
    const [parent, id] = [await club.person(), await enterMember(admin)]
    await edit(id, { email: parent.email, contacts: [{ name: 'Maman', email: parent.email }, { name: 'Papi' }] })
    await club.stream.idle()

    await erase(admin, parent.memberId)

    const { email, contacts } = await getMember(id)
    expect([email, contacts]).toEqual([undefined, [{ name: 'Papi' }]])
  })

  test('shared by 150 members fills one account, lets its holder in, and tells the admins once', async () => {
    const email = club.newEmail()
    for (let n = 0; n < 150; n++) await enterMember(admin, { email })

    const secretary = await register(email)
    await club.stream.idle()

    expect([(await dependantsOf(secretary)).length, await linksTo(email)]).toEqual([MAX_DEPENDANTS, []])
    expect((await club.mailsTo(admin.email)).filter(({ body }) => body.text.includes(email))).toHaveLength(1)
  })
})
