import type { Answer, Person } from '#local/client'
import { transact, update } from '#platform/writes'
import { accountKey, getMember, memberKey } from '#server/people/records'

export const askErasure = (person: Person, id = person.memberId): Promise<Answer<undefined>> =>
  person.send('PUT /api/me/members/{id}/erasure-request', { params: { id } })

/** As if the member had been entered, and had last signed in, that long ago. Gives their id back. */
export async function backdate(memberId: string, years = 5): Promise<string> {
  const at = new Date(Date.now() - years * 365.25 * 86_400_000).toISOString()
  const accountId = (await getMember(memberId))?.accountId
  const values = { at, day: at.slice(0, 10) }
  await transact([
    update(memberKey(memberId), 'SET createdAt = :at', { values }),
    ...(accountId ? [update(accountKey(accountId), 'SET createdAt = :at, signedInOn = :day', { values })] : []),
  ])
  return memberId
}
