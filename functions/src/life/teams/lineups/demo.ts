import type { Cast } from '#server/people/cast'
import { parisDate } from '#shared/platform/format'

export const rank = 200

/** The second team, led by the coach, prepares the next match; the member has yet to answer. */
export async function seed({ admin, coach, member, adultIds }: Cast): Promise<void> {
  const team = (await admin.call('GET /api/teams')).items.find(({ name }) => name === 'Plumeville 2')
  const { items } = await admin.call('GET /api/events', { query: { from: parisDate(new Date()) } })
  const match = items.find(({ typeId }) => typeId === 'match')
  if (!team || !match) return

  const others = adultIds.slice(2, 7)
  await admin.call('PUT /api/teams/{id}/roster', {
    params: team,
    body: { memberIds: [coach.memberId, member.memberId, ...others], captainId: coach.memberId, version: 0 },
  })
  const params = { id: team.id, eventId: match.id }
  await coach.call('PUT /api/teams/{id}/matches/{eventId}', { params })
  for (const [index, memberId] of [coach.memberId, ...others.slice(1)].entries())
    await coach.call('PUT /api/teams/{id}/matches/{eventId}/answers/{memberId}', {
      params: { ...params, memberId },
      body: { available: index !== 2 },
    })
}
