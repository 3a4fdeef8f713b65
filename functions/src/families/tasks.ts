import type { FeatureTasks, Tasks } from '#core/outbox'
import { getMember } from '#core/people'
import { tryTransact } from '#core/writes'
import { allHoldings } from '../members/all-holdings'
import { purgeMember } from '../members/purge'
import { joinFamily, readdressFamily } from './join'
import { noteProgress } from './merges'

declare module '#core/outbox' {
  interface Tasks {
    'readdress-family': { accountId: string; from: string }
  }
}

async function mergeHoldings({ fromId, intoId }: Tasks['merge-holdings']): Promise<void> {
  for (const [done, { merge }] of allHoldings.entries()) {
    await tryTransact([noteProgress(fromId, Math.floor((100 * done) / allHoldings.length), new Date())])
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
    'join-families': async ({ emails }) => {
      for (const email of emails) await joinFamily(email, new Date())
    },
    'readdress-family': ({ accountId, from }) => readdressFamily(accountId, from, new Date()),
    'merge-holdings': mergeHoldings,
    'look-again': async ({ memberIds }) => {
      for (const memberId of memberIds) await lookAgain(memberId)
    },
  },
}
