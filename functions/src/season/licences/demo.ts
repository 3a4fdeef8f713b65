import type { Cast } from '#server/people/cast'
import { seasonAt } from '#shared/platform/season'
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
  const season = seasonAt(new Date())
  for (const [index, id] of players.entries()) {
    // Coach first and children last, so that the rankings go down the list and the youngest have none.
    const [doubles, mixed, singles] = RANKINGS.slice(index + 3)
    // One adult has not renewed, and another's dossier is not finalised.
    const seasons = [
      { season: season - 1, state: 'valid' },
      { season, state: index === 8 ? '' : index === 9 ? 'pending' : 'valid' },
    ] as const
    await admin.call('PUT /api/members/{id}/licence', {
      params: { id },
      body: { number: String(index + 1), rankings: { singles, doubles, mixed }, seasons: [...seasons], version: 0 },
    })
  }
}
