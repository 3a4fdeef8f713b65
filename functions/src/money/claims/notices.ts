import type { Message } from '#platform/message'
import { plural } from '#shared/platform/format'
import { formatEuros, sum } from '#shared/platform/money'
import { ADMIN_PATHS } from '#shared/platform/paths'
import type { Claim } from './store'

export const PENDING_CLAIMS = { label: 'Voir les notes de frais', path: `${ADMIN_PATHS.claims}?status=pending` }

export function describePending(claims: Claim[]): string {
  const total = formatEuros(sum(claims.map(({ amountCents }) => amountCents)))
  return `${plural(claims.length, 'note de frais attend', 'notes de frais attendent')} une décision, pour ${total}.`
}

/** It names nobody, since the treasurer's address may be one that several people read. */
export const claimsWait = (pending: Claim[]): Message => ({
  subject: 'Notes de frais à examiner',
  paragraphs: [describePending(pending)],
  action: PENDING_CLAIMS,
})
