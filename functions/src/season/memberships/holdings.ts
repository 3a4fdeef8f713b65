import type { Holdings } from '#people/public'
import { optimistically, transact, type Write } from '#platform/writes'
import { formatEuros } from '#shared/platform/money'
import { seasonAt, seasonName } from '#shared/platform/season'
import { moveMembership } from './merging'
import { dueCents, receivedCents, type Membership } from './model'
import { getMembership, membershipsOfMember, saveMembership } from './store'

async function read(memberId: string): Promise<Record<string, object[]>> {
  const memberships = await membershipsOfMember(memberId)
  return {
    Adhésions: memberships.map((membership) => ({
      Saison: seasonName(membership.season),
      Forfait: membership.planName,
      Prix: formatEuros(membership.priceCents),
      Remise: membership.discount && formatEuros(membership.discount.amountCents),
      'Motif de la remise': membership.discount?.reason,
      Payé: formatEuros(receivedCents(membership)),
      'Reste dû': formatEuros(dueCents(membership)),
      'Annulée le': membership.cancelledAt,
    })),
  }
}

/** One transaction a season, on what is stored at that moment. */
async function eachSeason(memberId: string, writesOf: (membership: Membership) => Promise<Write[]>): Promise<void> {
  for (const { season } of await membershipsOfMember(memberId))
    await optimistically(async () => {
      const membership = await getMembership(memberId, season)
      if (membership) await transact(await writesOf(membership))
    })
}

/** Amounts stay, since the books count them. Past seasons keep their headcount. */
const erase: Holdings['erase'] = ({ memberId }) =>
  eachSeason(memberId, async (membership) => {
    const now = new Date()
    const isOver = membership.season < seasonAt(now)
    const cancelledAt = membership.cancelledAt ?? (isOver ? undefined : now.toISOString())
    const discount = membership.discount && { ...membership.discount, reason: 'Motif effacé' }
    return [saveMembership({ ...membership, discount, cancelledAt })]
  })

export const holdings: Holdings = {
  read,
  merge: (fromId, intoId) => eachSeason(fromId, (duplicate) => moveMembership(duplicate, intoId, new Date())),
  erase,
}
