import type { Answer, Client } from '#local/client'
import type { BookingStatus, EventSummary } from '#shared/life/events/events'
import type { GroupDetail } from '#shared/life/groups/groups'

export const groupBody = (changes: object = {}): { name: string; capacity: number; times: GroupDetail['times'] } => ({
  name: 'Poussins',
  capacity: 8,
  times: [{ id: 'new', weekday: 3, from: '14:00', to: '15:30' }],
  ...changes,
})

export const createGroup = (staff: Client, changes?: object): Promise<GroupDetail> =>
  staff.call('POST /api/groups', { body: groupBody(changes) })

export const readGroup = (staff: Client, { id }: { id: string }): Promise<GroupDetail> =>
  staff.call('GET /api/groups/{id}', { params: { id }, query: {} })

export async function changeGroup(
  staff: Client,
  { id }: { id: string },
  changes: object,
): Promise<Answer<GroupDetail>> {
  return staff.send('PUT /api/groups/{id}', {
    params: { id },
    body: { ...(await readGroup(staff, { id })), ...changes },
  })
}

export const joinGroup = (
  caller: Client,
  { id }: { id: string },
  memberId: string,
  season?: number,
): Promise<Answer<{ status: BookingStatus }>> =>
  caller.send('PUT /api/groups/{id}/members/{memberId}', { params: { id, memberId }, body: { season } })

export async function seancesNamed(
  reader: Client,
  title: string,
  query: { from: string; to: string },
): Promise<EventSummary[]> {
  return (await reader.call('GET /api/events', { query })).items.filter((event) => event.title === title)
}
