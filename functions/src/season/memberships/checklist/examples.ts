import type { Person } from '#local/client'
import { addChild } from '#server/people/cast'
import { anotherChild } from '#server/people/members/families/fixtures'
import { parisDate } from '#shared/platform/format'
import type { Examples } from '#testing/examples'
import { enrol } from '../fixtures'
import { checklistPath, THIS_SEASON } from './fixtures'

async function enrolledChild(admin: Person, parent: Person): Promise<{ id: string; season: string }> {
  const id = await addChild([parent], { ...anotherChild(), birthDate: `${THIS_SEASON - 10}-01-01` })
  await enrol(admin, { memberId: id, payments: [{ means: 'transfer', amountCents: 50_00 }], sendMail: false })
  return checklistPath(id)
}

const reminder = { body: { season: THIS_SEASON, pieces: ['health'] } }

export const examples: Examples = {
  'GET /api/checklists': () => ({}),
  'PUT /api/members/{id}/checklists/{season}': async ({ admin }, caller) => ({
    params: await enrolledChild(admin, caller),
    body: { version: 0, health: { kind: 'certificate', date: parisDate(new Date()) } },
  }),
  'POST /api/checklists/reminders/preview': () => reminder,
  'POST /api/checklists/reminders': () => reminder,
  'GET /api/me/checklists': () => ({}),
  'PUT /api/me/members/{id}/checklists/{season}': async ({ admin }, caller) => ({
    params: await enrolledChild(admin, caller),
    body: { version: 0, attestsHealth: true },
  }),
  'GET /api/members/{id}/checklists/{season}/certificate': async ({ admin }, caller) => ({
    params: await enrolledChild(admin, caller),
  }),
}
