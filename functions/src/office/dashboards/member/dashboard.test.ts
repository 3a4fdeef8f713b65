import { expect, test } from 'vitest'
import { transact, update } from '#platform/writes'
import { book, cancel, createEvent, hoursFromNow } from '#server/life/events/fixtures'
import { eventKey } from '#server/life/events/store'
import { createGroup, joinGroup } from '#server/life/groups/fixtures'
import { addChild } from '#server/people/cast'
import { enrol, thisSeason } from '#server/season/memberships/fixtures'
import { testClub } from '#testing/vitest'

const club = await testClub()
const parent = await club.person()
const childId = await addChild([parent], { firstName: 'Léo', lastName: 'Volant', birthDate: '2016-05-05' })
const at = (hour, title, typeId = 'training', capacities = [1]) =>
  createEvent(club.admin, capacities, { title, typeId, ...hoursFromNow(hour) })
const titles = (events) => events.map(({ title }) => title)

test('an empty club has an empty dashboard', async () => {
  expect(await parent.call('GET /api/dashboard')).toMatchObject({
    sessions: [],
    special: null,
    later: [],
    bookings: [],
    licences: [{ id: parent.memberId, licence: null }, { id: childId }],
  })
})

test("it gives what is next and the family's bookings", async () => {
  await at(-30, 'Passé')
  const [underWay, calledOff] = [await at(-1, 'En cours'), await at(2, 'Annulé')]
  const [first, second] = [await at(3, 'Premier'), await at(6, 'Deuxième', 'free-play')]
  const [third, tournament] = [await at(9, 'Troisième', 'match'), await at(12, 'Tournoi', 'tournament', [2, 2])]
  await at(7, 'Fête', 'club-event')

  await book(parent, tournament, { slot: 1 })
  await book(parent, tournament, { slot: 1, memberId: childId })
  await book(club.admin, first)
  await book(club.admin, third)
  await book(parent, first, { memberId: childId, waitlist: true })
  for (const event of [underWay, calledOff, second]) await book(parent, event)
  await cancel(parent, second)
  await transact([update(eventKey(calledOff.id), 'SET cancellation = :why', { values: { why: { reason: 'Neige' } } })])

  const { sessions, special, later, bookings } = await parent.call('GET /api/dashboard')

  expect([titles(sessions), special.title, titles(later)]).toEqual([
    ['Premier', 'Deuxième'],
    'Fête',
    ['Troisième', 'Tournoi'],
  ])
  expect(bookings).toMatchObject([
    { title: 'En cours' },
    { title: 'Annulé', cancellation: { reason: 'Neige' } },
    { title: 'Premier', slots: [{ mine: [{ memberId: childId, status: 'waiting', position: 1 }] }] },
    { slots: [{ id: tournament.slots[1].id, mine: [{ memberId: parent.memberId }, { memberId: childId }] }] },
  ])
  expect(JSON.stringify([sessions, later, bookings])).not.toContain(club.admin.memberId)
})

test('it names the dossiers left to sign, and adds up what is due', async () => {
  const dossiers = async () => (await parent.call('GET /api/dashboard')).dossiers
  expect(await dossiers()).toBeNull()
  for (const memberId of [parent.memberId, childId]) await enrol(club.admin, { memberId })
  expect(await dossiers()).toMatchObject({ toSign: { length: 2 }, dueCents: 22_000 })

  const body = { version: 0, attestsHealth: true, image: { media: [] } }
  for (const id of [parent.memberId, childId])
    await parent.call('PUT /api/me/members/{id}/checklists/{season}', { params: { id, season: thisSeason() }, body })
  expect((await dossiers()).toSign).toEqual(['Léo'])
})

test('it stops at ten bookings, and says that there are more', async () => {
  const [person, event] = [await club.person(), await at(100, 'Stage', 'training', Array(11).fill(1))]
  for (const slot of event.slots.keys()) await book(person, event, { slot })
  expect(await person.call('GET /api/dashboard')).toMatchObject({ bookings: { length: 10 }, hasMoreBookings: true })
})

test("the séances of a family's groups are listed with no gap, and it says that there are more", async () => {
  const [person, season] = [await club.person(), thisSeason() + 1]
  const on = (...weekdays) => weekdays.map((weekday) => ({ id: `d${weekday}`, weekday, from: '18:00', to: '19:00' }))
  for (const [name, times] of Object.entries({ Souvent: on(1, 2, 4, 5), Parfois: on(3) }))
    await joinGroup(person, await createGroup(club.admin, { name, times }), person.memberId, season)
  const days = { from: `${season}-09-10`, to: `${season}-10-10` }
  await club.admin.call('POST /api/events/generate', { body: { ...days, skipHolidays: false } })

  const { bookings, hasMoreBookings } = await person.call('GET /api/dashboard')

  const { items } = await person.call('GET /api/events', { query: days })
  const starts = (events) => events.map(({ startsAt }) => startsAt)
  expect(starts(bookings)).toEqual(
    starts(items.filter(({ title }) => title === 'Souvent' || title === 'Parfois'))
      .toSorted()
      .slice(0, bookings.length),
  )
  expect(titles(bookings).filter((title) => title === 'Souvent')).toHaveLength(3)
  expect(hasMoreBookings).toBe(true)
})
