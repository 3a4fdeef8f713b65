import type { Holdings } from '#core/holdings'
import { memberKey } from '#core/people'
import { queryAll } from '#core/table'
import { optimistically, transact } from '#core/writes'
import { CLAIM_STATUS_LABELS } from '#shared/claim-status'
import { formatDate } from '#shared/format'
import { formatEuros } from '#shared/money'
import { findClaim, replaceClaim, type Claim } from './store'

const claimsOf = (memberId: string): Promise<Claim[]> =>
  queryAll({ index: 'gsi3', pk: memberKey(memberId).pk, prefix: 'CLAIM#', descending: true })

export const holdings: Holdings = {
  read: async (memberId) => ({
    'Notes de frais': (await claimsOf(memberId)).map((claim) => ({
      Date: formatDate(claim.submittedAt),
      Description: claim.description,
      Montant: formatEuros(claim.amountCents),
      Statut: CLAIM_STATUS_LABELS[claim.status],
      'Motif du refus': claim.decision?.reason,
      'Remboursée le': claim.payment && formatDate(claim.payment.paidOn),
    })),
  }),

  async merge(fromId, intoId) {
    for (const { id } of await claimsOf(fromId))
      await optimistically(async () => {
        const claim = await findClaim(id)
        if (claim?.memberId === fromId) await transact([replaceClaim(claim, { ...claim, memberId: intoId })])
      })
  },

  // A claim is the voucher of its entry, and names its author by id alone.
  erase: () => Promise.resolve(),
}
