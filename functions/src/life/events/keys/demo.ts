import type { Cast } from '#server/people/cast'
import { parisDate } from '#shared/platform/format'

const DAYS_TAKEN = 4

export const rank = 190

/** The coach and the member share the next evenings; later ones are still to take. */
export async function seed({ admin, coach, member }: Cast): Promise<void> {
  for (const { memberId } of [coach, member])
    await admin.call('PUT /api/keyholders/{memberId}', { params: { memberId } })

  const { items } = await admin.call('GET /api/openings', { query: {} })
  const days = [...new Set(items.map(({ startsAt }) => parisDate(startsAt)))].slice(0, DAYS_TAKEN)
  for (const { id, startsAt } of items) {
    const turn = days.indexOf(parisDate(startsAt))
    if (turn < 0) continue
    const holder = turn % 2 === 0 ? coach : member
    await holder.call('PUT /api/events/{id}/opener/{memberId}', { params: { id, memberId: holder.memberId } })
  }
}
