import { ScanCommand } from '@aws-sdk/lib-dynamodb'
import { expect, test } from 'vitest'
import { dynamoError } from '#local/stand-ins/dynamo-engine'
import { dynamo, queryAll } from '#platform/table'
import { book, createEvent, readEvent, rosterOf } from '#server/life/events/fixtures'
import { closePeriod, createPeriod, postEntry, readBooks, readEntries } from '#server/money/accounting/fixtures'
import { memberParty } from '#server/money/accounting/posting'
import { readStatement } from '#server/money/accounting/statement'
import { periodIn, readLedger } from '#server/money/accounting/store'
import { approveClaim, fileClaim } from '#server/money/claims/fixtures'
import { buy, createProduct } from '#server/money/shop/fixtures'
import { findLogin } from '#server/people/accounts/logins'
import { addChild } from '#server/people/cast'
import { linksTo } from '#server/people/members/families/addresses'
import { CHILD, enterMember, merge } from '#server/people/members/families/fixtures'
import { erase, findUser, saveUser, sweep } from '#server/people/members/fixtures'
import { getHeadcount, getMember } from '#server/people/records'
import { openPeriod } from '#server/season/enrolment/fixtures'
import { createPlan } from '#server/site/articles/fixtures'
import { changeSettings } from '#server/site/pages/settings/fixtures'
import { CATEGORY_IDS } from '#shared/money/accounting/accounting-rules'
import { expectLoggedFailure } from '#testing/logs'
import { neckAndNeck } from '#testing/neck-and-neck'
import { testClub } from '#testing/vitest'

const club = await testClub()
const { admin } = club

const idsOf = async (person) => (await person.call('GET /api/me')).members.map(({ id }) => id)
const preview = (id, duplicateId) =>
  admin.call('GET /api/members/{id}/merge', { params: { id }, query: { duplicateId } })
const held = (id) => queryAll({ index: 'gsi3', pk: `MEMBER#${id}` })
const progressOf = async (id) => (await admin.call('GET /api/merges')).items.find((each) => each.id === id).percent
const edit = async (id, changes) => saveUser(admin, await findUser(admin, id), changes)
const giveLicence = (id, number) =>
  admin.call('PUT /api/members/{id}/licence', { params: { id }, body: { number, version: 0 } })

test('the member who stays gets the login, the details and all that the duplicate held', async () => {
  const duplicate = await club.person({ firstName: 'Inès', lastName: 'Doublon', birthDate: '1991-02-03' })
  const email = club.newEmail()
  const kept = await enterMember(admin, { firstName: 'Ines', lastName: 'DOUBLON', birthDate: '1991-03-02' })
  await edit(duplicate.memberId, { contacts: [{ name: 'Papi', email }] })
  const [child, event] = [await addChild([duplicate], CHILD), await createEvent(admin)]
  await book(duplicate, event, { comment: 'En retard' })
  await giveLicence(duplicate.memberId, '07000001')
  await approveClaim(admin, await fileClaim(duplicate))
  await changeSettings(admin, { shopOpen: true })
  expect((await buy(duplicate, await createProduct(admin))).status).toBe(201)
  await openPeriod(admin)
  const form = { ...(await getMember(duplicate.memberId)), planId: (await createPlan(admin)).id }
  await duplicate.call('POST /api/me/preinscriptions', { body: form })
  const [before, books, headcount] = [
    await preview(kept, duplicate.memberId),
    await readBooks(admin),
    await getHeadcount(),
  ]

  expect((await merge(admin, kept, duplicate.memberId, ['firstName', 'birthDate'])).status).toBe(204)
  await club.stream.idle()

  expect(before.duplicate.holdings).toMatchObject({
    Commandes: 1,
    'Écritures comptables': 1,
    'Inscriptions aux événements': 1,
    Licence: 1,
    'Notes de frais': 1,
    'Pré-inscriptions': 1,
  })
  const after = (await preview(kept, child)).kept
  expect(after).toMatchObject({ firstName: 'Inès', lastName: 'DOUBLON', birthDate: '1991-02-03', city: 'Plumeville' })
  expect([after.holdings, await held(duplicate.memberId)]).toEqual([before.duplicate.holdings, []])
  expect([await idsOf(duplicate), await getHeadcount()]).toEqual([[kept, child], headcount - 1])
  expect((await readEvent(admin, event)).slots[0].participants).toMatchObject([
    { memberId: kept, comment: 'En retard' },
  ])
  expect((await readBooks(admin)).summary).toEqual(books.summary)
  expect(await linksTo(email)).toMatchObject([{ memberId: kept }])
  expect([await findUser(admin, duplicate.memberId), await progressOf(duplicate.memberId)]).toEqual([undefined, 100])
})

test('booked twice, a child keeps the better place, both parents, and frees a seat', async () => {
  const [mother, father, next] = [await club.person(), await club.person(), await club.person()]
  const [kept, duplicate] = [await addChild([mother], CHILD), await addChild([father, mother], CHILD)]
  const [roomy, full] = [await createEvent(admin, [2]), await createEvent(admin, [1])]
  for (const event of [roomy, full]) {
    await book(father, event, { memberId: duplicate, comment: 'Avec papa' })
    await book(mother, event, { memberId: kept, comment: 'Asthme', waitlist: true })
    await book(next, event, { waitlist: true })
  }

  await merge(admin, kept, duplicate)

  expect(await club.mailsTo(next.email)).toHaveLength(1)
  expect(await rosterOf(admin, roomy)).toEqual({ confirmed: [kept, next.memberId], waiting: [] })
  expect(await rosterOf(admin, full)).toEqual({ confirmed: [kept], waiting: [next.memberId] })
  expect((await readEvent(admin, full)).slots[0].participants[0].comment).toBe('Asthme / Avec papa')
  for (const parent of [mother, father]) expect(await idsOf(parent)).toEqual([parent.memberId, kept])
})

test("of two logins, the duplicate's closes and hands over its children", async () => {
  const [kept, duplicate] = [await club.person({ roles: ['admin'] }), await club.person({ roles: ['admin'] })]
  const [shared, alone] = [
    await addChild([kept, duplicate], CHILD),
    await addChild([duplicate], { ...CHILD, firstName: 'Zoé' }),
  ]

  await merge(admin, kept.memberId, duplicate.memberId)

  expect((await club.mailsTo(duplicate.email))[0].body.text).toContain(kept.email)
  expect([await findLogin(duplicate.email), (await duplicate.send('GET /api/me')).status]).toEqual([undefined, 401])
  expect(await idsOf(kept)).toEqual([kept.memberId, shared, alone])
  for (const id of [shared, alone]) expect((await getMember(id)).guardianIds).toEqual([kept.accountId])
})

test('someone who became their own dependant is one member again', async () => {
  const person = await club.person()
  const imported = await enterMember(admin, { email: person.email })
  await club.stream.idle()

  await merge(admin, imported, person.memberId)

  expect([await idsOf(person), (await getMember(imported)).guardianIds]).toEqual([[imported], []])
})

test('what would lose a licence or a role is refused, and the preview says why', async () => {
  const [plain, coach] = [await club.person(), await club.person({ roles: ['coach'] })]
  const [first, second] = [await enterMember(admin), await enterMember(admin)]
  await giveLicence(first, '07000002')
  await giveLicence(second, '07000003')

  for (const [kept, duplicate, code] of [
    [first, second, 'two_licences'],
    [plain.memberId, coach.memberId, 'roles_would_be_lost'],
    [first, first, 'invalid_input'],
  ]) {
    const { body } = await merge(admin, kept, duplicate)
    expect([body.code, body.message]).toEqual([code, (await preview(kept, duplicate)).obstacle])
    expect(await findUser(admin, duplicate)).toBeDefined()
  }
})

test('of two members merged into each other at once, one stays', async () => {
  const [a, b] = [await enterMember(admin), await enterMember(admin)]

  const answers = await neckAndNeck(club, 10, [() => merge(admin, a, b), () => merge(admin, b, a)])

  expect(answers.map(({ status }) => status).toSorted()).toEqual([204, 404])
  expect(await getHeadcount()).toBe((await admin.call('GET /api/members', { query: {} })).items.length)
})

test("a closed period does not change, and its debt is settled under the member's one name", async () => {
  const [kept, duplicate] = [await enterMember(admin), await enterMember(admin, { firstName: 'Leo' })]
  const [closed, open] = [await createPeriod(admin, 2001), await createPeriod(admin, 2002)]
  const party = memberParty(await getMember(duplicate))
  const common = { description: 'Péage', party, source: { type: 'claim', id: 'clm_x' } }
  await postEntry({
    ...common,
    kind: 'debt',
    date: closed.startDate,
    amountCents: 4200,
    categoryId: CATEGORY_IDS.travel,
  })
  const repay = (amountCents) =>
    postEntry({ ...common, kind: 'repayment', date: open.startDate, amountCents, means: 'transfer' })
  await repay(4000)
  await closePeriod(admin, closed)
  const frozen = await readEntries(admin, closed)

  await merge(admin, kept, duplicate)
  await club.stream.idle()
  await repay(200)

  expect(await readEntries(admin, closed)).toEqual(frozen)
  const ledger = await readLedger()
  const { carried, entries } = await readStatement(ledger, periodIn(ledger, open.id))
  const debts = [...carried, ...entries.flatMap(({ lines }) => lines)].filter(({ party }) =>
    [kept, duplicate].includes(party?.id),
  )
  expect(debts.map(({ party, cents }) => [party.id, cents])).toEqual([-4200, 4000, 200].map((cents) => [kept, cents]))
  expect((await preview(kept, admin.memberId)).kept.holdings['Écritures comptables']).toBe(3)
})

test('150 bookings follow, through a failure and a second merge; erasure then leaves no name', async () => {
  const names = { lastName: 'Triplée' }
  const [first, second, last] = await Promise.all([1, 2, 3].map(() => enterMember(admin, names)))
  const events = await Promise.all(Array.from({ length: 10 }, () => createEvent(admin, Array(15).fill(2))))
  await Promise.all(
    events.map(async (event) => {
      for (const slot of event.slots.keys()) await book(admin, event, { slot, memberId: first })
    }),
  )
  await club.stream.idle()
  expectLoggedFailure()
  let transactions = 0
  club.dynamo.faults.before = (operation) => {
    if (operation === 'TransactWriteItems' && ++transactions > 61)
      throw dynamoError('ResourceNotFoundException', 'down')
  }

  await merge(admin, second, first)
  await club.stream.idle()
  club.clearFaults()
  expect([(await held(first)).length, (await held(second)).length]).toEqual([90, 60])
  expect(await progressOf(first)).toBeLessThan(100)
  await merge(admin, last, second)
  await sweep(club)

  expect([await held(first), await held(second), await progressOf(first)]).toEqual([[], [], 100])
  expect(await held(last)).toHaveLength(150)
  for (const event of events)
    expect((await readEvent(admin, event)).slots.flatMap(({ participants }) => participants)).toMatchObject(
      Array(15).fill({ memberId: last }),
    )

  await erase(admin, last)
  await club.stream.idle()
  const { Items } = await dynamo().send(new ScanCommand({ TableName: process.env.TABLE_NAME }))
  expect(JSON.stringify(Items)).not.toContain(names.lastName)
})
