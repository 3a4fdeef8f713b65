import { fullName } from '#shared/platform/format'
import { holds } from '#shared/platform/roles'
import { actsFor, type Caller } from './caller'
import { isMinor, readHolders, type Member } from './records'

export const FORMER_MEMBER = 'Ancien membre'

/** For staff, or for the member's own family: anyone else gets `nameShownTo`. */
export const memberName = (member: Member | undefined): string => (member ? fullName(member) : FORMER_MEMBER)

/** Gives today's name of each account's holder. */
export async function holderNames(accountIds: string[]): Promise<(accountId: string) => string> {
  const holderOf = await readHolders(accountIds)
  return (accountId) => memberName(holderOf(accountId))
}

/** A child is named only to their family and to those who look after them. */
export const isShownTo = (caller: Caller, member: Member, now: Date): boolean =>
  !isMinor(member, now) || actsFor(caller, member.id) || holds(caller.roles, 'coach', 'secretary')

export function nameShownTo(caller: Caller, member: Member | undefined, now: Date): string {
  if (!member) return FORMER_MEMBER
  return isShownTo(caller, member, now) ? fullName(member) : 'Jeune du club'
}

export const byName = (a: { name: string }, b: { name: string }): number => a.name.localeCompare(b.name, 'fr')
