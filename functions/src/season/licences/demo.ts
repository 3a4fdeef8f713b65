import type { Cast } from '#server/people/cast'
import { RANKINGS } from '#shared/season/licences/licences'

export const rank = 60

/** Entered by hand, as by a club that has no token. The treasurer and a few others do not play. */
export async function seed({ admin, coach, member, childId, adultIds, youthIds }: Cast): Promise<void> {
  const players = [
    coach.memberId,
    admin.memberId,
    member.memberId,
    ...adultIds.slice(0, 7),
    childId,
    ...youthIds.slice(3),
  ]
  for (const [index, id] of players.entries()) {
    // Coach first and children last, so that the rankings go down the list and the youngest have none.
    const [doubles, mixed, singles] = RANKINGS.slice(index + 3)
    await admin.call('PUT /api/members/{id}/licence', {
      params: { id },
      body: { number: String(index + 1), rankings: { singles, doubles, mixed }, version: 0 },
    })
  }
}
