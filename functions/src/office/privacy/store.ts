import { isMinor, memberKey, membersInOrder, type Account, type Member } from '#people/public'
import { get, getMany, queryAll, type Key } from '#platform/table'
import { put, remove, type Condition, type Write } from '#platform/writes'

/** A member has one at most. It goes when it is withdrawn or granted. */
export interface ErasureRequest {
  memberId: string
  /** An account. */
  askedBy: string
  askedAt: string
  declined?: { at: string; reason: string }
}

const WAITING = 'ERASURE_REQUESTS'

const requestKey = (memberId: string): Key => ({ pk: memberKey(memberId).pk, sk: 'ERASURE_REQUEST' })

export const getRequest = (memberId: string): Promise<ErasureRequest | undefined> => get(requestKey(memberId))

export const getRequests = (memberIds: string[]): Promise<ErasureRequest[]> => getMany(memberIds.map(requestKey))

/** Oldest first. */
export const waitingRequests = (): Promise<ErasureRequest[]> => queryAll({ index: 'gsi1', pk: WAITING })

export const NONE_WAITING: Condition = { when: 'attribute_not_exists(gsi1pk)' }

export const stillWaiting = ({ askedAt }: ErasureRequest, otherwise?: () => Error): Condition => ({
  when: 'askedAt = :askedAt AND attribute_exists(gsi1pk)',
  values: { askedAt },
  otherwise,
})

export function saveRequest({ memberId, askedBy, askedAt, declined }: ErasureRequest, condition: Condition): Write {
  const listing = declined ? {} : { gsi1pk: WAITING, gsi1sk: askedAt }
  const request = { memberId, askedBy, askedAt, declined }
  return put({ ...request, ...requestKey(memberId), ...listing, entity: 'erasure-request' }, condition)
}

export const removeRequest = (memberId: string, condition?: Condition): Write => remove(requestKey(memberId), condition)

/** Those whose rights over their data an account uses. An adult who has a login of their own uses it. */
export async function familyOf(account: Account, now: Date): Promise<Member[]> {
  const members = await membersInOrder(account.memberIds)
  return members.filter((member) => !member.accountId || member.accountId === account.id || isMinor(member, now))
}
