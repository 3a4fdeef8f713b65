import type { Member } from '#core/people'
import { profile } from '#shared/members'
import { dependantProfile } from '#shared/profile'

export const isComplete = (member: Member): boolean =>
  (member.accountId ? profile : dependantProfile).safeParse(member).success
