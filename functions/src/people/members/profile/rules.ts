import { profile } from '#shared/people/members/members'
import { dependantProfile } from '#shared/people/members/profile'
import type { Member } from '../../records'

export const isComplete = (member: Member): boolean =>
  (member.accountId ? profile : dependantProfile).safeParse(member).success
