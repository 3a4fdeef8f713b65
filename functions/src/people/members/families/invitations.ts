import { digest } from '#platform/ids'
import { expiresIn, get, queryAll, type Key } from '#platform/table'
import { EXISTS, put, remove, type Write } from '#platform/writes'
import type { InvitedAs } from '#shared/people/members/families'
import { GUARDIAN_INVITATION_DAYS } from '#shared/people/members/family-rules'
import { memberKey, type Member } from '../../records'

/** It links nothing by itself: whoever has verified the address must accept it. */
export interface Invitation {
  id: string
  memberId: string
  email: string
  as: InvitedAs
  /** The guardian's account. */
  senderId: string
  sentAt: string
}

type Ref = Pick<Invitation, 'id' | 'memberId'>

const PREFIX = 'INVITATION#'
const keyOf = ({ memberId, id }: Ref): Key => ({ pk: memberKey(memberId).pk, sk: PREFIX + id })

/** One per member and address, and no address in a URL. */
export const invitationId = (email: string): string => digest('invitation', email)

export const putInvitation = (invitation: Invitation): Write =>
  put({
    ...invitation,
    ...keyOf(invitation),
    entity: 'family-invitation',
    gsi3pk: `ADDRESS#${invitation.email}`,
    gsi3sk: PREFIX + invitation.memberId,
    ttl: expiresIn(GUARDIAN_INVITATION_DAYS, new Date(invitation.sentAt)),
  })

export const dropInvitation = (ref: Ref): Write => remove(keyOf(ref))

/** Fails if it was withdrawn meanwhile. */
export const spendInvitation = (ref: Ref): Write => remove(keyOf(ref), { when: EXISTS })

export const findInvitation = (ref: Ref): Promise<Invitation | undefined> => get(keyOf(ref))

export const invitationsAbout = (memberId: string): Promise<Invitation[]> =>
  queryAll({ pk: memberKey(memberId).pk, prefix: PREFIX })

export const invitationsTo = (email: string): Promise<Invitation[]> =>
  queryAll({ index: 'gsi3', pk: `ADDRESS#${email}`, prefix: PREFIX })

/** It lapses when its sender stops being a guardian, or when the member gets the login that it offered. */
export const stands = ({ senderId, as }: Invitation, member?: Member): member is Member =>
  Boolean(member?.guardianIds.includes(senderId)) && !(as === 'self' && member?.accountId)
