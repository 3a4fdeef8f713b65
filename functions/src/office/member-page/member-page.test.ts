import { expect, test } from 'vitest'
import { book, createEvent, hoursFromNow } from '#server/life/events/fixtures'
import { createGroup, joinGroup } from '#server/life/groups/fixtures'
import { addChild } from '#server/people/cast'
import { enterMember, merge } from '#server/people/members/families/fixtures'
import { enrol, pathOf } from '#server/season/memberships/fixtures'
import { parisDate } from '#shared/platform/format'
import { testClub } from '#testing/vitest'

const club = await testClub()
const { admin } = club
const secretary = await club.person({ roles: ['secretary'] })
const treasurer = await club.person({ roles: ['treasurer'] })
const coach = await club.person({ roles: ['coach'] })

const [phone, birthDate] = ['06 39 98 00 01', `${new Date().getFullYear() - 9}-03-04`]
const parent = await club.person({ firstName: 'Maud', lastName: 'Tamis', birthDate: '1985-05-06', phone })
const zoe = await addChild([parent], { firstName: 'Zoé', lastName: 'Tamis', birthDate })
const neverEnrolled = await addChild([parent], { firstName: 'Tom', lastName: 'Tamis' })
const fee = await enrol(admin, { memberId: zoe })
const parentsFee = await enrol(admin, { memberId: parent.memberId })
await joinGroup(admin, await createGroup(admin), zoe)

const pageOf = (id, reader = admin) => reader.call('GET /api/people/{id}', { params: { id } })
const partsOf = (page) =>
  Object.keys(page)
    .filter((key) => !['id', 'firstName', 'lastName'].includes(key))
    .sort()
const search = (q, reader) => reader.call('GET /api/people', { query: { q } })

test('a secretary gets the record, the family, the fee, the papers and the licence, and no other money', async () => {
  const page = await pageOf(zoe, secretary)

  expect(partsOf(page)).toEqual(['checklists', 'emergency', 'family', 'fees', 'groups', 'history', 'licence', 'record'])
  expect(page).toMatchObject({
    record: { birthDate },
    family: [
      { id: parent.memberId, tie: 'guardian', phone, email: parent.email },
      { id: neverEnrolled, tie: 'sibling' },
    ],
    groups: [{ name: 'Poussins', status: 'confirmed' }],
    fees: [{ dueCents: fee.dueCents }],
    checklists: [{ missing: expect.arrayContaining(['health', 'parental']) }],
    licence: { licence: null, version: 0 },
  })
  const { items } = await secretary.call('GET /api/users', { query: {} })
  expect(items.find(({ id }) => id === zoe)).toMatchObject({ planName: fee.planName, groupNames: ['Poussins'] })
})

test("a treasurer gets the family's money, no birth date or contact, and no child who was never enrolled", async () => {
  const page = await pageOf(zoe, treasurer)
  const found = await search('tamis', treasurer)

  expect(partsOf(page)).toEqual(['dues', 'family', 'fees', 'history'])
  expect(page).toMatchObject({
    fees: [{ memberId: zoe }],
    dues: [{ name: 'Maud Tamis', dueCents: parentsFee.dueCents }],
  })
  expect(found).toMatchObject({ items: [{ firstName: 'Maud' }, { firstName: 'Zoé' }], total: 2 })
  const all = JSON.stringify([page, found, await pageOf(parent.memberId, treasurer)])
  for (const hidden of [birthDate, '1985-05-06', phone, parent.email, neverEnrolled, 'Poussins'])
    expect(all).not.toContain(hidden)
  expect((await treasurer.send('GET /api/people/{id}', { params: { id: neverEnrolled } })).status).toBe(404)
})

test('a treasurer still reaches a child whose only fee was cancelled', async () => {
  const left = await enrol(admin)
  await admin.call('POST /api/memberships/{season}/{memberId}/cancel', {
    params: pathOf(left),
    body: { version: left.version },
  })

  expect((await pageOf(left.memberId, treasurer)).history[0].label).toMatch(/annulée$/)
})

test("a coach gets whom to call and who came, and no money, birth date, address or adult's number", async () => {
  const [came, missed, elsewhere] = await Promise.all(
    [-1.5, -1, -0.5].map((hours) => createEvent(coach, [8], hoursFromNow(hours))),
  )
  await book(coach, missed, { memberId: zoe })
  for (const [event, id] of [
    [came, zoe],
    [missed, neverEnrolled],
    [elsewhere, neverEnrolled],
  ])
    await coach.call('PUT /api/events/{id}/attendance', { params: event, body: { present: [id] } })
  const today = parisDate(new Date())
  await parent.call('POST /api/me/absences', { body: { memberId: zoe, from: today, to: today, reason: 'Rhume' } })

  const page = await pageOf(zoe, coach)

  expect(partsOf(page)).toEqual(['attendance', 'emergency', 'family', 'groups', 'history'])
  expect(page.emergency.contacts).toEqual([{ name: 'Maud Tamis', phone }])
  expect(page.attendance).toMatchObject({
    seances: [
      { id: missed.id, status: 'absent' },
      { id: came.id, status: 'present' },
    ],
    absences: [{ reason: 'Rhume' }],
  })
  expect(JSON.stringify([page, await search('tamis', coach)])).not.toMatch(new RegExp(`Cents|Adhésion|@|${birthDate}`))
  expect(JSON.stringify(await pageOf(parent.memberId, coach))).not.toContain(phone)
})

test('a search takes words in any order and without accents, and counts those that it leaves out', async () => {
  for (const letter of 'ABCDEFGHI') await enterMember(admin, { firstName: `Lou ${letter}`, lastName: 'Nombreux' })

  expect(await search('TAMIS zoe', secretary)).toMatchObject({ items: [{ id: zoe, birthDate }], total: 1 })
  expect(await search('nombreux', secretary)).toMatchObject({ items: { length: 8 }, total: 9 })
})

test('an id merged twice leads to the member who stayed, and an erased one gives nothing but that', async () => {
  const [first, second, kept] = [await enterMember(admin), await enterMember(admin), await enterMember(admin)]
  await merge(admin, second, first)
  await club.stream.idle()
  await merge(admin, kept, second)
  await club.stream.idle()
  expect((await pageOf(first)).id).toBe(kept)

  await admin.call('DELETE /api/members/{id}', { params: { id: kept }, query: {} })
  await club.stream.idle()

  for (const id of [first, kept])
    expect(await pageOf(id)).toEqual({
      id: expect.any(String),
      firstName: 'Ancien',
      lastName: 'membre',
      erasedAt: expect.any(String),
    })
  expect((await search('léo lob', admin)).total).toBe(0)
})
