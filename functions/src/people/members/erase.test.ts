import { ScanCommand } from '@aws-sdk/lib-dynamodb'
import { expect, test } from 'vitest'
import { addPerson, signIn } from '#local/client'
import { dynamo, queryAll } from '#platform/table'
import { transact } from '#platform/writes'
import { book, createEvent, hoursFromNow, readEvent, rosterOf } from '#server/life/events/fixtures'
import { getEvent, replaceEvent } from '#server/life/events/store'
import { readEntries } from '#server/money/accounting/fixtures'
import { approveClaim, fileClaim } from '#server/money/claims/fixtures'
import { newApplicant, openPeriod } from '#server/season/enrolment/fixtures'
import { createPlan } from '#server/site/articles/fixtures'
import { expectLoggedFailure } from '#testing/logs'
import { testClub } from '#testing/vitest'
import { findLogin } from '../accounts/logins'
import { addChild } from '../cast'
import { getHeadcount, getMember } from '../records'
import { anotherChild } from './families/fixtures'
import { erase, failCognito, findUser, sweep } from './fixtures'

const club = await testClub()
const { admin } = club
const child = (guardians) => addChild(guardians, anotherChild())
const familyOf = async (person) => (await person.call('GET /api/me')).members.slice(1).map(({ id }) => id)

test('erasing takes the login, the name and all that is personal, and hands seats to come to the queue', async () => {
  const [leaver, next] = [await club.person({ lastName: 'Partante' }), await club.person()]
  const [coming, past] = [await createEvent(admin, [1]), await createEvent(admin, [1])]
  for (const event of [coming, past]) {
    await book(leaver, event, { comment: 'Genou fragile' })
    await book(next, event, { waitlist: true })
  }
  const stored = await getEvent(past.id)
  const ended = hoursFromNow(-5)
  await transact([replaceEvent(stored, { ...stored, ...ended, slots: [{ ...stored.slots[0], ...ended }] })])
  const licence = { number: '07654321', version: 0 }
  await admin.call('PUT /api/members/{id}/licence', { params: { id: leaver.memberId }, body: licence })
  await openPeriod(admin)
  const form = { ...newApplicant(await createPlan(admin)), lastName: 'Partante' }
  await leaver.call('POST /api/me/preinscriptions', { body: form })
  const before = await getHeadcount()

  const answers = await Promise.all([erase(admin, leaver.memberId), erase(admin, leaver.memberId)])

  expect(answers.map(({ status }) => status)).toEqual([204, 204])
  expect(await club.mailsTo(next.email)).toMatchObject([{ subject: expect.stringContaining("place s'est libérée") }])
  expect(await rosterOf(admin, coming)).toEqual({ confirmed: [next.memberId], waiting: [] })
  expect((await readEvent(next, past)).slots[0].participants[0]).toMatchObject({
    memberId: leaver.memberId,
    name: 'Ancien membre',
    comment: null,
  })
  expect([await findLogin(leaver.email), await findUser(admin, leaver.memberId)]).toEqual([undefined, undefined])
  expect([(await leaver.send('GET /api/me')).status, await getHeadcount()]).toEqual([401, before - 1])
  const { Items } = await dynamo().send(new ScanCommand({ TableName: process.env.TABLE_NAME }))
  expect(JSON.stringify(Items)).toContain(next.email)
  expect(JSON.stringify(Items)).not.toMatch(new RegExp(`Partante|Genou|${licence.number}|${leaver.email}`))
  expect(await queryAll({ index: 'gsi3', pk: `ACCOUNT#${leaver.accountId}` })).toEqual([])
})

test('erasing someone with an approved claim of 42 € leaves the books as they were', async () => {
  const author = await club.person()
  const { id } = await approveClaim(admin, await fileClaim(author, { amountCents: 42_00 }))
  const before = await readEntries(admin)

  await erase(admin, author.memberId)
  await club.stream.idle()

  expect(before).toMatchObject([{ amountCents: 42_00 }])
  expect(await readEntries(admin)).toEqual(before)
  const { items } = await admin.call('GET /api/claims', { query: {} })
  expect(items).toMatchObject([{ id, memberName: 'Ancien membre' }])
})

test('a login that Cognito failed to delete opens nothing, and its removal spares a new one', async () => {
  const [leaver, returner] = [await club.person(), await club.person()]
  expectLoggedFailure()
  failCognito(club, 'AdminDeleteUser')
  for (const { memberId } of [leaver, returner]) await erase(admin, memberId)
  await club.stream.idle()
  club.clearFaults()

  await expect(signIn(leaver.email)).rejects.toThrow("n'est plus valable")
  const details = { firstName: 'Nina', lastName: 'Lob' }
  const back = await addPerson(club.url, { email: returner.email, roles: [], details })
  await sweep(club)

  expect(await findLogin(leaver.email)).toBeUndefined()
  expect(await findLogin(back.email)).toMatchObject({ state: 'confirmed' })
  expect((await back.call('GET /api/me')).id).not.toBe(returner.accountId)
})

test.each([false, true])('a child with another guardian stays; one without goes if asked (%s)', async (asked) => {
  const [mother, father] = [await club.person(), await club.person()]
  const [shared, alone] = [await child([mother, father]), await child([mother])]
  const before = await getHeadcount()

  await erase(admin, mother.memberId, asked)

  expect(await getMember(shared)).toMatchObject({ firstName: 'Léo', guardianIds: [father.accountId] })
  expect(await getMember(alone)).toMatchObject({ firstName: asked ? 'Ancien' : 'Léo', guardianIds: [] })
  expect([await familyOf(father), await getHeadcount()]).toEqual([[shared], before - (asked ? 2 : 1)])
})

test('two parents and a child erased at once leave no tie, and a true headcount', async () => {
  const parents = [await club.person(), await club.person(), await club.person()]
  const [gone, kept] = [await child(parents), await child(parents)]
  club.dynamo.faults.holdMs = 10

  await Promise.all([parents[0].memberId, parents[1].memberId, gone].map((id) => erase(admin, id)))

  expect((await getMember(kept)).guardianIds).toEqual([parents[2].accountId])
  expect(await familyOf(parents[2])).toEqual([kept])
  expect(await getHeadcount()).toBe((await admin.call('GET /api/members', { query: {} })).items.length)
})

test('150 bookings are all given back', async () => {
  const leaver = await club.person()
  const events = []
  for (let n = 0; n < 10; n++) events.push(await createEvent(admin, Array(15).fill(2)))
  await Promise.all(
    events.map(async (event) => {
      for (const slot of event.slots.keys()) await book(leaver, event, { slot })
    }),
  )
  const held = () => queryAll({ index: 'gsi3', pk: `MEMBER#${leaver.memberId}` })
  expect(await held()).toHaveLength(150)

  await erase(admin, leaver.memberId)
  await club.stream.idle()

  expect(await held()).toEqual([])
  expect((await getEvent(events[9].id)).slots.flatMap(({ confirmed }) => confirmed)).toEqual([])
})

test('tells anyone but an admin that deleting is not for them', async () => {
  const coach = await club.person({ roles: ['coach'] })
  const { body } = await coach.send('DELETE /api/members/{id}', { params: { id: admin.memberId }, query: {} })
  expect(body.message).toBe('Seuls les administrateurs peuvent supprimer des utilisateurs')
})
