import { expect, test } from 'vitest'
import { FORMAT_KEY } from '#platform/format-version'
import { SETTINGS_KEY } from '#platform/settings'
import { put, transact } from '#platform/writes'
import { eventKey, getEvent } from '#server/life/events/store'
import { DEFAULT_SETTINGS } from '#shared/platform/default-settings'
import { spanOn } from '#shared/platform/time'
import { testClub } from '#testing/vitest'
import { migrate } from './migrations'

const { admin } = await testClub()

async function upgrade(...items) {
  await transact([{ ...FORMAT_KEY, entity: 'format', version: 1 }, ...items].map((item) => put(item)))
  await migrate()
}

test('a club that never saved a setting keeps Alsace-Moselle and zone B, and its own list of holidays', async () => {
  const periods = [{ id: 'hol_1', kind: 'school', name: 'Hiver', from: '2027-02-13', to: '2027-02-28', version: 1 }]

  await upgrade({ pk: 'HOLIDAYS', sk: 'HOLIDAYS', entity: 'holidays', periods, version: 3 })

  const holidays = await admin.call('GET /api/holidays')
  expect(holidays).toMatchObject({ holidayRegion: 'alsace-moselle', schoolZone: 'B', items: periods })
  expect(holidays.publicHolidays.map(({ name }) => name)).toContain('2ème jour de Noël')
  expect((await admin.call('GET /api/settings')).timetable).toEqual(DEFAULT_SETTINGS.timetable)
  const { items } = await admin.call('GET /api/groups', { query: {} })
  expect(items.map(({ minAge, maxAge }) => minAge ?? maxAge)).toEqual([null, null, null, null, null])
})

test('a club keeps in its menus the teams and the keys that it has', async () => {
  const menus = () => admin.call('GET /api/public/club')
  await upgrade({ pk: 'TEAM#tea_1', sk: 'TEAM', entity: 'team', id: 'tea_1', version: 1 })
  expect(await menus()).toMatchObject({ hasTeams: true, hasKeyholders: false })
  await upgrade({ pk: 'KEYHOLDERS', sk: 'KEYHOLDERS', entity: 'keyholders', memberIds: [admin.memberId], version: 1 })
  expect(await menus()).toMatchObject({ hasTeams: true, hasKeyholders: true })
})

test('the usual hours are no examples in a club that had saved them as they were', async () => {
  const values = { openingHours: DEFAULT_SETTINGS.openingHours }

  await upgrade({ ...SETTINGS_KEY, entity: 'settings', values, version: 2 })

  const { items } = await admin.call('GET /api/groups', { query: {} })
  expect(items.map(({ isExample }) => Boolean(isExample))).toEqual([false, false, false, false, false])
  expect((await admin.call('GET /api/overview')).setup.hours).toBe(true)
})

test("a club's three lists of hours become one, which loses no line of any", async () => {
  const at = (weekday, from, to) => ({ weekday, from, to })
  const line = (id, title, time) => ({ id, title, typeId: 'training', capacity: 12, inSchoolHolidays: false, ...time })
  const values = {
    openingHours: [at(3, '14:00', '15:00'), at(5, '18:00', '19:00'), at(6, '09:00', '12:00'), at(7, '10:00', '12:00')],
    timetable: [
      { ...at(3, '14:00', '15:00'), audience: 'youth', label: 'École (8 à 11 ans)' },
      { ...at(5, '18:00', '19:00'), audience: 'youth', label: 'École (8 à 11 ans)' },
      { ...at(7, '10:00', '12:00'), audience: 'free-play', label: 'Familles' },
    ],
    weeklyTemplate: [
      line('c', 'Élite', at(2, '19:00', '21:00')),
      line('a', 'École', at(3, '14:00', '15:00')),
      line('b', 'École', at(5, '18:00', '19:00')),
    ],
  }
  const seance = (id, version, from) => {
    const span = spanOn('2031-01-08', { from, to: '15:00' })
    const fields = {
      title: 'École',
      typeId: 'training',
      location: 'Complexe sportif',
      ...span,
      slots: [{ ...span, capacity: 12 }],
    }
    return { ...eventKey(id), entity: 'event', id, templateId: 'a', version, ...fields }
  }

  await upgrade(
    { ...SETTINGS_KEY, entity: 'settings', values, version: 4 },
    seance('drifted', 1, '13:30'),
    seance('reinstated', 3, '14:00'),
    seance('moved', 2, '13:30'),
  )
  await upgrade()

  expect(await admin.call('GET /api/settings')).toMatchObject(values)
  expect((await admin.call('GET /api/groups', { query: {} })).items).toMatchObject([
    { name: 'Élite', mode: 'booking', audience: null },
    { name: 'École', mode: 'booking', minAge: null, maxAge: null, times: [{ id: 'a' }, { id: 'b' }] },
    { name: 'Familles', mode: 'none', audience: 'free-play' },
    { name: 'Ouverture de la salle', mode: 'none', times: [at(6, '09:00', '12:00')] },
  ])
  const seances = await Promise.all(['drifted', 'reinstated', 'moved'].map(getEvent))
  expect(seances.map(({ isCustom, maxAge }) => [isCustom, maxAge])).toEqual([
    [undefined, undefined],
    [undefined, undefined],
    [true, undefined],
  ])
})
