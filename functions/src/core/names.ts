import { fullName } from '#shared/format'
import { holds } from '#shared/roles'
import { actsFor, type Caller } from './caller'
import { isMinor, type Member } from './people'

/** Anyone can sign up, so a child is named only to their family and to those who look after them. */
export const isShownTo = (caller: Caller, member: Member, now: Date): boolean =>
  !isMinor(member, now) || actsFor(caller, member.id) || holds(caller.roles, 'coach')

export function nameShownTo(caller: Caller, member: Member | undefined, now: Date): string {
  if (!member) return 'Ancien membre'
  return isShownTo(caller, member, now) ? fullName(member) : 'Jeune du club'
}

export const byName = (a: { name: string }, b: { name: string }): number => a.name.localeCompare(b.name, 'fr')
