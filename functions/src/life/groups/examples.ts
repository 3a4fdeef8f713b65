import type { Client } from '#local/client'
import type { GroupDetail } from '#shared/life/groups/groups'
import type { Examples } from '#testing/examples'
import { createGroup, groupBody, joinGroup, readGroup } from './fixtures'

/** The timetable is limited in size, so examples share a group for as long as none deletes it. */
async function aGroup(admin: Client): Promise<GroupDetail> {
  const found = (await admin.call('GET /api/groups', { query: {} })).items.find(({ mode }) => mode === 'season')
  return found ? readGroup(admin, found) : createGroup(admin)
}

const anEdit: NonNullable<Examples['PUT /api/groups/{id}']> = async ({ admin }) => {
  const group = await aGroup(admin)
  return { params: { id: group.id }, body: { ...group, effectiveOn: '2031-01-06' } }
}

const days = { from: '2031-01-06', to: '2031-01-12', reason: 'Classe de neige' }

export const examples: Examples = {
  'GET /api/groups': () => ({ query: {} }),
  'POST /api/groups': () => ({ body: groupBody() }),
  'GET /api/groups/{id}': async ({ admin }) => ({ params: { id: (await aGroup(admin)).id }, query: {} }),
  'POST /api/groups/{id}/preview': anEdit,
  'PUT /api/groups/{id}': anEdit,
  'DELETE /api/groups/{id}': async ({ admin }) => ({ params: { id: (await createGroup(admin)).id } }),
  'PUT /api/groups/{id}/members/{memberId}': async ({ admin }, { memberId }) => ({
    params: { id: (await aGroup(admin)).id, memberId },
    body: {},
  }),
  'DELETE /api/groups/{id}/members/{memberId}': async ({ admin }, { memberId }) => {
    const group = await aGroup(admin)
    await joinGroup(admin, group, memberId)
    return { params: { id: group.id, memberId }, query: {} }
  },
  'POST /api/me/absences': (_, { memberId }) => ({ body: { memberId, ...days } }),
  'DELETE /api/me/absences/{memberId}/{id}': async ({ admin }, { memberId }) => {
    const { id } = await admin.call('POST /api/me/absences', { body: { memberId, ...days } })
    return { params: { memberId, id } }
  },
}
