import { expect, test } from 'vitest'
import { FORMAT_KEY } from '#platform/format-version'
import { put, transact } from '#platform/writes'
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
})
