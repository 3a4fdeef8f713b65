import type { Cast } from '#server/people/cast'
import { firstDayOf } from '#shared/platform/season'
import { ALL_MEDIA } from '#shared/season/memberships/checklist-rules'

export const rank = 130

/** Most have handed everything in on paper. The member has signed for herself, and not yet for her child. */
export async function seed({ admin, member, childId }: Cast): Promise<void> {
  const { items } = await admin.call('GET /api/checklists', { query: {} })
  for (const [index, { id, season, isMinor }] of items.entries()) {
    const params = { id, season: String(season) }
    const date = firstDayOf(season)
    if (id === member.memberId)
      await member.call('PUT /api/me/members/{id}/checklists/{season}', {
        params,
        body: { version: 0, attestsHealth: true, image: { media: ['club'] } },
      })
    else if (id !== childId && index % 5 !== 1)
      await admin.call('PUT /api/members/{id}/checklists/{season}', {
        params,
        body: {
          version: 0,
          health: { kind: index % 4 === 0 ? 'certificate' : 'attestation', date },
          parental: isMinor ? { date, leavesAlone: index % 2 === 0 } : undefined,
          image: { date, media: index % 6 === 3 ? [] : ALL_MEDIA },
        },
      })
  }
}
