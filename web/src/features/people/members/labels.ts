import { ACCOUNT_STATUS_LABELS } from '#shared/people/accounts/account-status'
import type { User } from '#shared/people/members/members'
import { fullName } from '#shared/platform/format'
import { ROLE_LABELS } from '#shared/platform/roles'
import type { Tone } from '../../../ui/states'

export const STANDINGS = {
  active: { label: ACCOUNT_STATUS_LABELS.active, tone: 'green' },
  pending: { label: ACCOUNT_STATUS_LABELS.pending, tone: 'yellow' },
  newcomer: { label: 'Nouveau venu', tone: 'yellow' },
  invited: { label: 'Invité', tone: 'blue' },
  suspended: { label: ACCOUNT_STATUS_LABELS.suspended, tone: 'red' },
  none: { label: 'Sans compte', tone: 'neutral' },
} satisfies Record<string, { label: string; tone: Tone }>

export function standingOf({ account }: User): keyof typeof STANDINGS {
  if (!account) return 'none'
  if (account.status === 'active' && account.isNewcomer) return 'newcomer'
  return account.status === 'active' && account.invitedAt ? 'invited' : account.status
}

export const rolesOf = ({ account }: User): string =>
  account?.roles.map((role) => ROLE_LABELS[role]).join(', ') || 'Membre'

/** Gives the names of those who act for a member. */
export function guardianNames(users: User[]): (user: User) => string[] {
  const holders = new Map(users.map((user) => [user.account?.id, fullName(user)]))
  return ({ guardianIds }) => guardianIds.flatMap((id) => holders.get(id) ?? [])
}
