import { existsSync, readFileSync } from 'node:fs'
import { parse } from 'csv-parse/sync'
import iconv from 'iconv-lite'
import { describe, expect, test } from 'vitest'
import { changeSettings } from '#server/site/pages/settings/fixtures'
import { testClub } from '#testing/vitest'
import { calendarBody, schoolCalendar } from './fixtures'
import { publicHolidays } from './public-holidays'
import { readCalendar } from './read-calendar'

const { admin, dynamo } = await testClub()
const stored = async () => (await admin.call('GET /api/holidays')).items
const closure = { name: 'Travaux', kind: 'closure', from: '2027-02-22', to: '2027-02-26' }

function sample(name, skip) {
  const path = `../shared/samples/calendar/${name}`
  if (!existsSync(path)) skip(`${path} is absent`)
  return readFileSync(path)
}

test('Good Friday follows Easter, at its earliest and latest', () => {
  const goodFriday = (year) => publicHolidays({ from: `${year}-03-01`, to: `${year}-04-30` }, 'alsace-moselle')[0].day
  expect([2008, 2027, 2028, 2038].map(goodFriday)).toEqual(['2008-03-21', '2027-03-26', '2028-04-14', '2038-04-23'])
})

test('public holidays are those of the official list', ({ skip }) => {
  const rows = parse(sample('jours_feries_alsace-moselle.csv', skip), { columns: true })
  expect(publicHolidays({ from: rows[0].date, to: rows.at(-1).date }, 'alsace-moselle')).toEqual(
    rows.map((row) => ({ day: row.date, name: row.nom_jour_ferie })),
  )
})

test('a new club has no holiday of one zone or region, and is told so, until it chooses', async () => {
  const skipped = async (day) => {
    const body = { from: day, to: day }
    const { sessions, warning } = await admin.call('POST /api/events/generate/preview', { body })
    return warning ?? sessions[0].skippedFor
  }
  const mondays = () => Promise.all(['2027-02-08', '2027-02-15', '2027-02-22', '2027-03-01'].map(skipped))
  const [winter, year] = ["Vacances d'Hiver", { from: '2027-01-01', to: '2027-12-31' }]

  expect(await skipped('2027-02-22')).toContain("La zone scolaire du club n'est pas choisie")
  expect((await stored()).map(({ name }) => name)).not.toContain(winter)
  expect((await admin.call('GET /api/holidays')).publicHolidays.map(({ name }) => name)).not.toContain('Vendredi saint')
  expect([publicHolidays(year, 'metropole').length, publicHolidays(year, 'alsace-moselle').length]).toEqual([11, 13])

  await changeSettings(admin, { schoolZone: 'C' })
  expect(await mondays()).toEqual([winter, winter, undefined, undefined])
  await changeSettings(admin, { schoolZone: 'A' })
  expect(await mondays()).toEqual([undefined, winter, winter, undefined])
  await changeSettings(admin, { schoolZone: 'B' })
  expect(await mondays()).toEqual([undefined, undefined, winter, winter])
})

describe('reading a calendar', () => {
  const clean = schoolCalendar(['Vacances de Noël', '2029-12-22', '2030-01-07'])
  const period = { name: 'Vacances de Noël', from: '2029-12-22', to: '2030-01-06', endIsAssumed: false }

  test("the ministry's file gives the pupils' holidays, to the eve of the return", ({ skip }) => {
    const { periods, calendarName } = readCalendar(sample('Zone-B.ics', skip))
    expect(calendarName).toBe('Calendrier scolaire - Zone B')
    expect(periods.filter(({ from }) => from > '2025-07').map(({ name, from, to }) => [name, from, to])).toEqual([
      ["Vacances d'Été", '2025-07-05', '2025-08-31'],
      ['Vacances de la Toussaint', '2025-10-18', '2025-11-02'],
      ['Vacances de Noël', '2025-12-20', '2026-01-04'],
      ["Vacances d'Hiver", '2026-02-14', '2026-03-01'],
      ['Vacances de Printemps', '2026-04-11', '2026-04-26'],
      ["Pont de l'Ascension", '2026-05-14', '2026-05-17'],
      ["Vacances d'Été", '2026-07-04', '2026-08-31'],
    ])
  })

  test.each([
    ['a BOM and blank lines', `\uFEFF\n${clean.replaceAll('\r\n', ' \n\n')}`],
    ['Windows-1252', iconv.encode(clean, 'windows-1252')],
    ['UTF-16', iconv.encode(clean, 'utf-16')],
    ['a line folded inside a letter', Buffer.from(clean.replace('ë', '\xc3\r\n \xab'), 'latin1')],
    ['two copies', clean + clean],
    ['instants in UTC', clean.replace(';VALUE=DATE:20291222', ':20291221T230000Z')],
    ['a duration', clean.replace(/DTEND.*/, 'DURATION:P16D')],
  ])('is the same with %s', (_, content) => {
    expect(readCalendar(Buffer.from(content)).periods).toEqual([period])
  })

  test.each([
    ['est vide', ''],
    ["n'est pas un calendrier", 'date;nom\n2027-01-01;Nouvel an'],
    ['incomplet', clean.slice(0, -30)],
    ['ne contient pas de vacances', schoolCalendar(['Jour de Noël', '2029-12-25', '2029-12-25'])],
    [
      "« Vacances d'Hiver » sont absentes ou invalides",
      schoolCalendar(["Vacances d'Hiver", '2030-02-31', '2030-03-11']),
    ],
    ['une seule zone', clean + schoolCalendar(['Vacances de Noël', '2029-12-29', '2030-01-14'])],
    ['dépasse 150 Ko', clean.padEnd(160_000)],
  ])('says « %s »', async (message, content) => {
    const { body } = await admin.send('POST /api/holidays/import', { body: calendarBody(content) })
    expect(body.fields.file).toContain(message)
  })
})

test('simultaneous changes, the first ever included, are all kept; of two edits of one period, one is', async () => {
  const [toussaint, ...defaults] = await stored()
  expect(toussaint).toMatchObject({ kind: 'school', from: '2026-10-17', to: '2026-11-01' })
  dynamo.faults.holdMs = 10
  const rename = (name) => admin.send('PUT /api/holidays/{id}', { params: toussaint, body: { ...toussaint, name } })

  const answers = await Promise.all([
    rename('A'),
    rename('B'),
    admin.send('POST /api/holidays', { body: closure }),
    admin.send('DELETE /api/holidays/{id}', { params: defaults[0] }),
  ])

  expect(answers.map(({ status }) => status).toSorted()).toEqual([200, 201, 204, 409])
  expect((await stored()).slice(0, 3)).toMatchObject([{ version: 2 }, defaults[1], closure])
})

test('an import previews, corrects what it overlaps, spares closures and a known summer, and can be repeated', async () => {
  const { id } = await admin.call('POST /api/holidays', { body: closure })
  const before = await stored()
  const body = calendarBody(
    schoolCalendar(
      ["Vacances d'Hiver", '2027-02-13', '2027-03-01'],
      ["Début des Vacances d'Été", '2028-07-04', '2028-07-04'],
      ["Vacances d'Été(prérentrée Enseignants)", '2028-08-31', '2028-09-01'],
      ['Vacances de la Toussaint', '2028-10-21', '2028-11-06'],
    ),
  )
  const statuses = async (route) => (await admin.call(route, { body })).periods.map(({ status }) => status)

  expect(await statuses('POST /api/holidays/import/preview')).toEqual(['changed', 'known', 'new'])
  expect(await stored()).toEqual(before)
  await statuses('POST /api/holidays/import')
  expect(await statuses('POST /api/holidays/import')).toEqual(['known', 'known', 'known'])

  const after = await stored()
  expect(after).toHaveLength(before.length + 1)
  expect(after).toContainEqual({ ...closure, id, version: 1 })
  expect(after.filter(({ name }) => name.includes('Hiver')).map(({ to }) => to)).toEqual(['2027-02-28', '2028-02-20'])
})

test("a change of zone swaps the zone's own holidays, and keeps what the club typed, imported or deleted", async () => {
  const before = await stored()

  await changeSettings(admin, { schoolZone: 'C' })

  const after = await stored()
  const missingFrom = (list, others) => list.filter(({ id }) => !others.some((each) => each.id === id))
  expect(missingFrom(before, after).map(({ from }) => from)).toEqual(['2027-04-17', '2028-02-05', '2028-04-08'])
  expect(missingFrom(after, before).map(({ from }) => from)).toEqual(['2027-04-03', '2028-02-12', '2028-04-15'])
})
