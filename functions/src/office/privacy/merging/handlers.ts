import {
  getMember,
  getMembers,
  guardStaff,
  handling,
  listMerges,
  openMerge,
  ownAccount,
  replaceMember,
  requireMember,
  versionOf,
  withAccount,
  type Caller,
  type Member,
} from '#people/public'
import { conflict, Refusal } from '#platform/errors'
import { optimistically, type Write } from '#platform/writes'
import { chooseFees, feeConflicts } from '#season/public'
import { mergingRoutes, type MergeSide } from '#shared/office/privacy/merging'
import type { MergedField } from '#shared/people/members/family-rules'
import { fullName } from '#shared/platform/format'
import { allHoldings } from '../../everything'
import { accept } from './accepting'
import { newAccessBy, startMerge } from './merge'

function explain(error: unknown): string {
  if (error instanceof Refusal) return error.message
  throw error
}

async function mergeAs(
  caller: Caller,
  kept: Member,
  duplicate: Member,
  take: MergedField[],
  now: Date,
): Promise<Write[]> {
  guardStaff(caller, ...(await Promise.all([kept, duplicate].map(ownAccount))))
  return startMerge(kept, duplicate, take, now)
}

async function readSide(member: Member): Promise<MergeSide> {
  const reader = { emails: [], isSelf: true, isAlone: true }
  const [account, ...held] = await Promise.all([
    ownAccount(member),
    ...(await allHoldings()).map(({ read }) => read(member.id, reader)),
  ])
  const counts = held.flatMap((each) => Object.entries(each)).map(([heading, rows]) => [heading, rows.length] as const)
  const holdings = Object.fromEntries(counts.filter(([, count]) => count > 0))
  return { ...member, account, version: versionOf(member, account), holdings }
}

export const mergingHandlers = handling(mergingRoutes, {
  'POST /api/me/members/{id}/invitations/{invitationId}/accept': ({ params, body, caller, now, commit }) =>
    withAccount(caller, async (account) =>
      commit(await accept(account, { ...body, memberId: params.id, id: params.invitationId }, now), undefined),
    ),

  'GET /api/members/{id}/merge': async ({ params, query, caller, now }) => {
    const [first, second] = await Promise.all([requireMember(params.id), requireMember(query.duplicateId)])
    const [kept, duplicate, obstacle, newAccess, fees] = await Promise.all([
      readSide(first),
      readSide(second),
      mergeAs(caller, first, second, [], now).then(() => undefined, explain),
      newAccessBy(first, second, now),
      feeConflicts(first.id, second.id),
    ])
    return { kept, duplicate, obstacle, newAccess, fees }
  },

  'POST /api/members/{id}/merge': ({ params, body: { duplicateId, take, grantAccessTo, fees }, caller, now, commit }) =>
    optimistically(async () => {
      const kept = await requireMember(params.id)
      // Asked again, it takes up whatever was written to the duplicate since.
      if ((await getMember(duplicateId))?.mergedInto === kept.id)
        return commit(openMerge(duplicateId, kept.id, now), undefined, { subjects: [duplicateId] })
      const duplicate = await requireMember(duplicateId)
      const writes = await mergeAs(caller, kept, duplicate, take, now)
      const unseen = (await newAccessBy(kept, duplicate, now)).find(
        ({ accountId }) => !grantAccessTo.includes(accountId),
      )
      if (unseen)
        throw conflict(
          'confirm_access',
          `Cette fusion donne au compte ${unseen.email} accès à ${unseen.childName}. Confirmez-le.`,
        )
      await commit([...writes, ...(await chooseFees(kept.id, duplicateId, fees))], undefined, {
        subjects: [duplicateId],
      })
    }),

  'PUT /api/members/{id}/namesakes/{otherId}': ({ params, commit }) =>
    optimistically(async () => {
      const [member, other] = await Promise.all([requireMember(params.id), requireMember(params.otherId)])
      const namesakeIds = [...new Set([...(member.namesakeIds ?? []), other.id])]
      await commit([replaceMember(member, { ...member, namesakeIds })], undefined)
    }),

  'GET /api/merges': async () => {
    const merges = await listMerges()
    const members = await getMembers(merges.map(({ intoId }) => intoId))
    return {
      items: merges.flatMap((merge) => {
        const kept = members.get(merge.intoId)
        return kept ? { ...merge, name: fullName(kept) } : []
      }),
    }
  },
})
