import { describe, expect, test } from 'vitest'
import { queryAll } from '#platform/table'
import { testClub } from '#testing/vitest'
import { book, createEvent, eventBody, hoursFromNow, readEvent, rosterOf, saveEvent } from './fixtures'
import { getBookings } from './store'

const club = await testClub()
const { admin } = club

async function bookedEvent(capacities, count, changes) {
  const event = await createEvent(admin, capacities, changes)
  const members = []
  for (let n = 0; n < count; n++) members.push(await club.person())
  for (const member of members) await book(member, event, { waitlist: true })
  return { event, members }
}

describe('an edit', () => {
  test('that renames an event keeps its three bookings and mails nobody', async () => {
    const { event, members } = await bookedEvent([4], 3)

    const { body } = await saveEvent(admin, await readEvent(admin, event), { title: 'Nouveau nom' })

    expect(body).toMatchObject({
      title: 'Nouveau nom',
      version: 2,
      slots: [{ id: event.slots[0].id, confirmedCount: 3 }],
    })
    expect(await club.mailsTo(members[0].email)).toEqual([])
  })

  test('loses to one made since it was read', async () => {
    const event = await createEvent(admin)
    const answers = await Promise.all(['A', 'B', 'C'].map((title) => saveEvent(admin, event, { title })))

    const [winner, ...losers] = answers.toSorted((a, b) => a.status - b.status)
    expect(losers).toMatchObject(Array(2).fill({ status: 409, body: { code: 'stale_version' } }))
    expect((await readEvent(admin, event)).title).toBe(winner.body.title)
  })

  test('cannot lower a capacity below the bookings', async () => {
    const { event } = await bookedEvent([4], 3)
    const resize = (capacity) => saveEvent(admin, event, { slots: [{ ...event.slots[0], capacity }] })

    expect(await resize(2)).toMatchObject({
      status: 409,
      body: { fields: { 'slots.0.capacity': expect.stringContaining('3 inscrits') } },
    })
    expect((await resize(3)).status).toBe(200)
  })

  test('that drops a booked slot asks first, then tells the seated and the waiting', async () => {
    const { event, members } = await bookedEvent([1, 5], 2)
    await book(admin, event, { slot: 1 })
    const slots = [event.slots[1]]

    expect((await saveEvent(admin, event, { slots })).body).toMatchObject({
      code: 'has_bookings',
      message: expect.stringContaining('2 inscriptions'),
    })
    await saveEvent(admin, event, { slots, confirmRemoval: true })

    for (const { email } of members)
      expect(await club.mailsTo(email)).toMatchObject([{ subject: expect.stringMatching(/^Créneau supprimé/) }])
    expect((await rosterOf(admin, event)).confirmed).toEqual([admin.memberId])
    expect(await getBookings(event.id)).toMatchObject([{ memberId: admin.memberId }])
  })

  test("that moves a slot tells those booked, and moves it in the member's own list", async () => {
    const { event, members } = await bookedEvent([2], 1)
    const later = hoursFromNow(100)

    await saveEvent(admin, event, { ...later, slots: [{ ...event.slots[0], ...later }] })

    expect(await club.mailsTo(members[0].email)).toMatchObject([{ subject: expect.stringMatching(/^Changement/) }])
    expect(await queryAll({ index: 'gsi3', pk: `MEMBER#${members[0].memberId}` })).toMatchObject([
      { gsi3sk: `BOOKING#${later.endsAt}` },
    ])
  })

  test("cannot take another event's slot", async () => {
    const [event, other] = [await createEvent(admin), await createEvent(admin)]
    expect((await saveEvent(admin, event, { slots: other.slots })).body.fields).toHaveProperty(['slots.0.id'])
  })
})

test('deleting a booked event asks first; what was typed stays text in the mail', async () => {
  const { event, members } = await bookedEvent([2], 1, { title: '<b>Gala</b>\r\nBcc: x@example.org' })
  const remove = (query) => admin.send('DELETE /api/events/{id}', { params: event, query })

  expect((await remove()).body.code).toBe('has_bookings')
  expect((await remove({ confirmRemoval: true })).status).toBe(204)

  const [mail] = await club.mailsTo(members[0].email)
  expect(mail.subject).toBe('Événement annulé : <b>Gala</b> Bcc: x@example.org – Club de badminton')
  expect(mail.body.html).not.toContain('<b>')
  expect((await admin.send('GET /api/events/{id}', { params: event })).body.message).toBe('Événement non trouvé')
})

test.each([
  [{ title: '  ' }, 'title', 'Le titre est requis'],
  [{ title: 'x'.repeat(121) }, 'title', 'Ce texte dépasse 120 caractères'],
  [{ typeId: 'party' }, 'typeId', "Ce type d'événement n'existe pas"],
  [{ startsAt: '2027-02-30T10:00:00Z' }, 'startsAt', 'Date ou heure invalide'],
  [{ endsAt: hoursFromNow(1).startsAt }, 'endsAt', 'La fin doit être postérieure au début'],
  [{ endsAt: hoursFromNow(2000).startsAt }, 'endsAt', 'Un événement dure au plus 31 jours'],
  [{ slots: [{ ...hoursFromNow(48, 49), capacity: 0 }] }, 'slots.0.capacity', "La capacité doit être d'au moins 1"],
  [
    { slots: [{ ...hoursFromNow(48, 49), capacity: 1.5 }] },
    'slots.0.capacity',
    'La capacité doit être un nombre entier',
  ],
  [{ slots: [{ ...hoursFromNow(40, 49), capacity: 2 }] }, 'slots.0.startsAt', "Le créneau commence avant l'événement"],
])('an event with %j is refused', async (change, field, message) => {
  const { status, body } = await admin.send('POST /api/events', { body: { ...eventBody([]), ...change } })
  expect([status, body.fields[field]]).toEqual([400, message])
})

describe('the list', () => {
  const titles = async (from, to) =>
    (await admin.call('GET /api/events', { query: { from, to } })).items.map(({ title }) => title)

  test('takes days in Paris, both ends included, and events that began earlier', async () => {
    const add = (title, startsAt, endsAt) => createEvent(admin, [], { title, startsAt, endsAt })
    await add('stage', '2019-06-28T09:00:00+02:00', '2019-07-01T12:00:00+02:00')
    await add('veille', '2019-06-30T22:00:00+02:00', '2019-07-01T00:00:00+02:00')
    await add('nuit', '2019-06-30T22:30:00Z', '2019-06-30T23:00:00Z')
    await add('soir', '2019-07-02T23:30:00+02:00', '2019-07-02T23:59:00+02:00')
    await add('lendemain', '2019-07-03T00:00:00+02:00', '2019-07-03T01:00:00+02:00')

    expect(await titles('2019-07-01', '2019-07-02')).toEqual(['stage', 'nuit', 'soir'])
  })

  test('gives each of 230 events once, over two pages', async () => {
    const span = { startsAt: '2018-03-01T10:00:00Z', endsAt: '2018-03-01T11:00:00Z' }
    await Promise.all(Array.from({ length: 230 }, () => createEvent(admin, [], span)))
    const query = { from: '2018-03-01', to: '2018-03-01' }

    const first = await admin.call('GET /api/events', { query })
    const second = await admin.call('GET /api/events', { query: { ...query, cursor: first.cursor } })

    expect([new Set([...first.items, ...second.items].map(({ id }) => id)).size, second.cursor]).toEqual([
      230,
      undefined,
    ])
  })
})
