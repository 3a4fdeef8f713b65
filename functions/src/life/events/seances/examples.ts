import type { Client } from '#local/client'
import type { Holiday } from '#shared/life/events/seances'
import { addDays } from '#shared/platform/time'
import type { Examples } from '#testing/examples'
import { calendarBody, schoolCalendar } from './fixtures'

let weeks = 0

/** A Tuesday that no other example has generated. */
function freshDay(): { from: string; to: string; skipHolidays: false } {
  const day = addDays('2031-01-07', 7 * weeks++)
  return { from: day, to: day, skipHolidays: false }
}

const closure = { name: 'Travaux', kind: 'closure', from: '2030-03-04', to: '2030-03-08' } as const
const addClosure = (admin: Client): Promise<Holiday> => admin.call('POST /api/holidays', { body: closure })
const calendar = calendarBody(schoolCalendar(['Vacances de Noël', '2029-12-22', '2030-01-07']))

export const examples: Examples = {
  'POST /api/events/generate/preview': () => ({ body: freshDay() }),
  'POST /api/events/generate': () => ({ body: freshDay() }),
  'GET /api/generated-sessions': () => ({ query: freshDay() }),
  'DELETE /api/generated-sessions': async ({ admin }) => {
    const day = freshDay()
    await admin.call('POST /api/events/generate', { body: day })
    return { query: day }
  },
  'GET /api/holidays': () => ({}),
  'POST /api/holidays': () => ({ body: closure }),
  'PUT /api/holidays/{id}': async ({ admin }) => {
    const holiday = await addClosure(admin)
    return { params: { id: holiday.id }, body: holiday }
  },
  'DELETE /api/holidays/{id}': async ({ admin }) => ({ params: { id: (await addClosure(admin)).id } }),
  'GET /api/holidays/{id}/seances': async ({ admin }) => ({ params: { id: (await addClosure(admin)).id } }),
  'PUT /api/holidays/{id}/seances': async ({ admin }) => ({ params: { id: (await addClosure(admin)).id } }),
  'POST /api/holidays/import/preview': () => ({ body: calendar }),
  'POST /api/holidays/import': () => ({ body: calendar }),
}
