import type { Client } from '#local/client'
import type { Examples } from '#testing/examples'
import { createEvent, hoursFromNow } from '../../events/fixtures'

const underWay = (admin: Client): Promise<{ id: string }> => createEvent(admin, [8], hoursFromNow(-1))

export const examples: Examples = {
  'GET /api/attendance': () => ({ query: { from: '2026-10-19', to: '2026-10-25' } }),
  'GET /api/attendance/statistics': () => ({ query: { season: 2026 } }),
  'GET /api/events/{id}/attendance': async ({ admin }) => ({ params: await underWay(admin) }),
  'PUT /api/events/{id}/attendance': async ({ admin }) => ({
    params: await underWay(admin),
    body: { present: [admin.memberId] },
  }),
  'POST /api/events/{id}/attendance/guests': async ({ admin }) => ({
    params: await underWay(admin),
    body: { name: 'Gaspard Essai' },
  }),
}
