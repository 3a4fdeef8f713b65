import { fullName } from '#shared/format'
import type { User } from '#shared/members'
import { ROLE_LABELS } from './roles-field'
import type { Tone } from '../../ui/badge'

export const STANDINGS = {
  active: { label: 'Actif', tone: 'green' },
  pending: { label: 'À valider', tone: 'yellow' },
  invited: { label: 'Invité', tone: 'blue' },
  suspended: { label: 'Suspendu', tone: 'red' },
  none: { label: 'Sans compte', tone: 'neutral' },
} satisfies Record<string, { label: string; tone: Tone }>

export function standingOf({ account }: User): keyof typeof STANDINGS {
  if (!account) return 'none'
  return account.status === 'active' && account.invitedAt ? 'invited' : account.status
}

export const rolesOf = ({ account }: User): string =>
  account?.roles.map((role) => ROLE_LABELS[role]).join(', ') || 'Membre'

/** Gives the names of those who act for a member. */
export function guardianNames(users: User[]): (user: User) => string[] {
  const holders = new Map(users.map((user) => [user.account?.id, fullName(user)]))
  return ({ guardianIds }) => guardianIds.flatMap((id) => holders.get(id) ?? [])
}
