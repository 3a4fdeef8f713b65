import type { ReactNode } from 'react'
import type { MembershipView } from '#shared/season/memberships/memberships'
import { Badge, type Tone } from '../../../ui/states'

export const STANDINGS = { due: 'À payer', paid: 'Réglée', overpaid: 'Trop-perçu', cancelled: 'Annulée' }
type Standing = keyof typeof STANDINGS

const TONES: Record<Standing, Tone> = { due: 'yellow', paid: 'green', overpaid: 'blue', cancelled: 'neutral' }

export function standingOf({ cancelledAt, dueCents }: MembershipView): Standing {
  if (cancelledAt) return 'cancelled'
  if (dueCents === 0) return 'paid'
  return dueCents > 0 ? 'due' : 'overpaid'
}

export function StandingBadge({ membership }: { membership: MembershipView }): ReactNode {
  const standing = standingOf(membership)
  return <Badge tone={TONES[standing]}>{STANDINGS[standing]}</Badge>
}
