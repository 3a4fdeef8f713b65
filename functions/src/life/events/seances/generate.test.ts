import { afterEach, describe, expect, test, vi } from 'vitest'
import { dynamoError } from '#local/stand-ins/dynamo-engine'
import { log } from '#platform/log'
import { Outdated, transact } from '#platform/writes'
import { changeSettings } from '#server/site/pages/settings/fixtures'
import { DEFAULT_SETTINGS } from '#shared/platform/default-settings'
import { parisDate } from '#shared/platform/format'
import { testClub } from '#testing/vitest'
import { discard } from '../editing'
import { book, callOff, createEvent, readEvent, saveEvent } from '../fixtures'
import { eventsStarting, getBookings, getEvent, joinRoster } from '../store'

const club = await testClub()
const { admin } = club
await changeSettings(admin, { schoolZone: 'B', holidayRegion: 'alsace-moselle' })
const TEMPLATE = DEFAULT_SETTINGS.weeklyTemplate

const generate = async (from, to, options = { skipHolidays: false }) =>
  (await admin.call('POST /api/events/generate', { body: { from, to, ...options } })).created
const preview = (from, to) => admin.call('POST /api/events/generate/preview', { body: { from, to } })
const listed = async (from, to) => (await admin.call('GET /api/events', { query: { from, to } })).items
const removeRange = (from, to, confirmRemoval) =>
  admin.send('DELETE /api/generated-sessions', { query: { from, to, confirmRemoval } })
const setTemplate = (weeklyTemplate) => changeSettings(admin, { weeklyTemplate })

/** Lets `count` transactions on events through, and fails the next. */
function failAfter(count) {
  vi.spyOn(log, 'error').mockImplementation(() => undefined)
  club.dynamo.faults.before = (operation, request) => {
    if (operation === 'TransactWriteItems' && JSON.stringify(request).includes('"AUDIT"') && count-- === 0)
      throw dynamoError('ValidationException', 'Injected')
  }
}

afterEach(async () => {
  vi.restoreAllMocks()
  await setTemplate(TEMPLATE)
})

describe('generating', () => {
  test('keeps 20:00 in Paris across the clock change, and takes UTC on request', async () => {
    expect(await generate('2026-10-19', '2026-10-26')).toBe(12)
    expect(await generate('2026-06-02', '2026-06-02', { timeZone: 'UTC', skipHolidays: false })).toBe(1)

    const leisure = (await listed('2026-10-19', '2026-10-26')).filter(({ title }) => title === 'Adultes Loisirs')
    expect(leisure).toMatchObject(
      ['2026-10-19T18:00:00.000Z', '2026-10-26T19:00:00.000Z'].map((startsAt) => ({
        startsAt,
        typeId: 'training',
        location: DEFAULT_SETTINGS.venue,
        slots: [{ startsAt, capacity: 24 }],
      })),
    )
    expect(await listed('2026-06-02', '2026-06-02')).toMatchObject([{ startsAt: '2026-06-02T20:00:00.000Z' }])
  })

  test('skips school holidays unless the line runs in them, and always public holidays and closures', async () => {
    await setTemplate([TEMPLATE[0], { ...TEMPLATE[3], inSchoolHolidays: true }])
    const closure = { name: 'Travaux', kind: 'closure', from: '2027-04-26', to: '2027-04-26' }
    await admin.call('POST /api/holidays', { body: closure })

    const { sessions, warning } = await preview('2027-04-12', '2027-05-17')
    expect(sessions.filter(({ day }) => day === '2027-04-26').map(({ skippedFor }) => skippedFor)).toEqual([
      'Vacances de Printemps',
      'Travaux',
    ])
    expect([sessions.at(-1).skippedFor, warning]).toEqual(['Lundi de Pentecôte (férié)', undefined])
    expect(await listed('2027-04-12', '2027-05-17')).toEqual([])

    expect(await generate('2027-04-12', '2027-05-17', { skipHolidays: true })).toBe(7)
    expect((await listed('2027-04-12', '2027-05-17')).map(({ startsAt }) => parisDate(startsAt).slice(5))).toEqual(
      '04-12 04-12 04-19 05-03 05-03 05-10 05-10'.split(' '),
    )
  })

  test('a season, run twice at once, is created once and counted once', async () => {
    club.dynamo.faults.holdMs = 5
    const counts = await Promise.all([1, 2].map(() => generate('2027-09-01', '2028-08-31', { skipHolidays: true })))

    // 33 Mondays of 4 séances, 35 Tuesdays of 1 and 34 Thursdays of 3.
    expect([counts[0] + counts[1], (await eventsStarting('2027-09', '2028-09')).length]).toEqual([269, 269])
  })

  test('overlapping ranges run at once share their common séances', async () => {
    const counts = await Promise.all([generate('2030-01-07', '2030-01-20'), generate('2030-01-14', '2030-01-27')])
    expect([counts[0] + counts[1], (await listed('2030-01-07', '2030-01-27')).length]).toEqual([24, 24])
  })

  test('again creates nothing after a séance was moved or cancelled, or its line edited or typed anew', async () => {
    await generate('2030-03-04', '2030-03-10')
    const [first, second] = await listed('2030-03-04', '2030-03-10')
    const later = { startsAt: '2030-04-20T10:00:00Z', endsAt: '2030-04-20T11:00:00Z' }
    await saveEvent(admin, first, { ...later, slots: [{ ...first.slots[0], ...later }] })
    await callOff(admin, second)
    await setTemplate([
      ...TEMPLATE.slice(0, 6),
      { ...TEMPLATE[6], title: 'Élite', weekday: 5, from: '18:00' },
      { ...TEMPLATE[7], id: 'typed-anew', from: '20:30' },
      { ...TEMPLATE[0], id: 'second-court' },
    ])

    expect(await generate('2030-03-04', '2030-03-10')).toBe(1)
    expect(await generate('2030-03-04', '2030-03-10', { skipHolidays: false, timeZone: 'UTC' })).toBe(0)
  })

  test('takes up after a failure, and a lost reply is given again', async () => {
    const sent = {
      body: { from: '2031-01-06', to: '2031-03-30', skipHolidays: false },
      headers: { 'idempotency-key': 'k' },
    }
    failAfter(1)
    expect((await admin.send('POST /api/events/generate', sent)).status).toBe(500)

    for (let n = 0; n < 2; n++) expect((await admin.send('POST /api/events/generate', sent)).body.created).toBe(6)
    expect(await listed('2031-01-06', '2031-03-30')).toHaveLength(96)
  })

  test('warns beyond the holidays known', async () => {
    expect((await preview('2028-08-01', '2028-09-01')).warning).toContain("jusqu'au 31/08/2028")
    expect((await preview('2026-08-01', '2026-09-30')).warning).toContain('de 2025-2026 ne sont pas connues')
  })

  test.each([
    [{ to: '2027-01-01' }, { from: 'Merci de saisir une plage de dates valide' }],
    [{ from: '2027-01-02', to: '2027-01-01' }, { to: expect.stringContaining('la fin précède le début') }],
    [{ from: '2027-02-30', to: '2027-03-01' }, { from: "Cette date n'existe pas" }],
    [{ from: '2027-01-01', to: '2028-02-05' }, { to: 'Une plage de dates compte au plus 400 jours' }],
    [{ from: '2027-01-01', to: '2027-01-01', timeZone: 'Mars' }, { timeZone: 'Valeurs possibles : Europe/Paris, UTC' }],
  ])('refuses %j', async (body, fields) => {
    expect((await admin.send('POST /api/events/generate', { body })).body.fields).toEqual(fields)
  })
})

describe('removing a range', () => {
  test('of 152 séances asks first, survives a failure, tells those booked once and spares other events', async () => {
    const range = ['2040-01-02', '2040-05-13']
    expect(await generate(...range)).toBe(152)
    const [sessions, member] = [await listed(...range), await club.person({ roles: ['coach'] })]
    const booked = [sessions[0], sessions[75], sessions[151]]
    for (const session of booked) await book(member, session)
    const gala = await createEvent(admin, [], { startsAt: '2040-02-01T10:00:00Z', endsAt: '2040-02-01T12:00:00Z' })

    expect((await removeRange(...range)).body).toMatchObject({ message: 'Cette suppression annule 3 inscriptions.' })
    failAfter(1)
    expect((await removeRange(...range, true)).status).toBe(500)
    expect((await removeRange(...range, true)).body).toEqual({ removed: 90, remaining: 44 })
    const last = await Promise.all([removeRange(...range, true), removeRange(...range, true)])

    expect(last[0].body.removed + last[1].body.removed).toBe(44)
    expect(await listed(...range)).toMatchObject([{ id: gala.id }])
    expect(await club.mailsTo(member.email)).toHaveLength(3)
    expect(await getBookings(booked[0].id)).toEqual([])
  })

  test('lets it be generated again, and what was decided on the old séance misses the new one', async () => {
    const day = ['2041-01-01', '2041-01-01']
    await generate(...day)
    const old = await getEvent((await listed(...day))[0].id)
    await removeRange(...day)
    expect(await generate(...day)).toBe(1)

    await expect(transact([joinRoster(old, old.slots[0], admin.memberId, 'confirmed')])).rejects.toThrow(Outdated)
    await expect(transact(discard(old, false, new Date()))).rejects.toThrow(Outdated)
    expect((await readEvent(admin, old)).slots).toMatchObject([{ confirmedCount: 0 }])
  })

  test('never drops unasked a booking made at the same moment', async () => {
    const day = ['2042-01-07', '2042-01-07']
    await generate(...day)
    const [session] = await listed(...day)
    club.dynamo.faults.holdMs = 15

    const answers = await Promise.all([removeRange(...day), book(admin, session)])

    expect([
      [200, 404],
      [409, 200],
    ]).toContainEqual(answers.map(({ status }) => status))
  })
})
