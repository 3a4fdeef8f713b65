import { getMember, noteProgress } from '#people/public'
import type { FeatureTasks, Tasks } from '#platform/outbox'
import { tryTransact } from '#platform/writes'
import { allHoldings } from '../everything'
import { deleteLogins, purgeMember, releaseMembers } from './purge'

async function mergeHoldings({ fromId, intoId }: Tasks['merge-holdings']): Promise<void> {
  const holdings = await allHoldings()
  for (const [done, { merge }] of holdings.entries()) {
    await tryTransact([noteProgress(fromId, Math.floor((100 * done) / holdings.length), new Date())])
    await merge(fromId, intoId)
  }
  // Merged or erased in their turn meanwhile, they would be left with what has only just arrived.
  const kept = await getMember(intoId)
  if (kept?.mergedInto) await mergeHoldings({ fromId: intoId, intoId: kept.mergedInto })
  else if (kept?.erasedAt) await purgeMember({ memberId: intoId })
  await tryTransact([noteProgress(fromId, 100, new Date())])
}

async function lookAgain(memberId: string): Promise<void> {
  const member = await getMember(memberId)
  if (member?.mergedInto) await mergeHoldings({ fromId: memberId, intoId: member.mergedInto })
  else if (member?.erasedAt) await purgeMember({ memberId })
}

export const tasks: FeatureTasks = {
  runners: {
    'merge-holdings': mergeHoldings,
    'look-again': async ({ memberIds }) => {
      for (const memberId of memberIds) await lookAgain(memberId)
    },
    'purge-member': purgeMember,
    'release-members': releaseMembers,
    'delete-logins': ({ accountId, sub }) => deleteLogins(accountId, sub),
  },
}
