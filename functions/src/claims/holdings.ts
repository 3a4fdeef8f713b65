import { deleteFile } from '#core/files'
import type { Holdings } from '#core/holdings'
import { memberKey } from '#core/people'
import { queryAll } from '#core/table'
import { optimistically, transact } from '#core/writes'
import { CLAIM_STATUS_LABELS } from '#shared/claim-status'
import { EXTENSIONS } from '#shared/file-rules'
import { formatDate, parisDate } from '#shared/format'
import { formatEuros } from '#shared/money'
import type { DataReceipt } from '#shared/privacy'
import { findClaim, removeClaim, replaceClaim, type Claim } from './store'

const claimsOf = (memberId: string): Promise<Claim[]> =>
  queryAll({ index: 'gsi3', pk: memberKey(memberId).pk, prefix: 'CLAIM#', descending: true })

const filenameOf = ({ id, submittedAt, receipt }: Claim): string | undefined =>
  receipt && `${parisDate(submittedAt)}_${id.slice(-8)}.${EXTENSIONS[receipt.contentType]}`

export const receiptsOf = async (memberId: string): Promise<DataReceipt[]> =>
  (await claimsOf(memberId)).flatMap((claim) => {
    const filename = filenameOf(claim)
    return filename ? { claimId: claim.id, filename } : []
  })

export const holdings: Holdings = {
  read: async (memberId, reader) => ({
    'Notes de frais': (reader.isSelf ? await claimsOf(memberId) : []).map((claim) => ({
      Date: formatDate(claim.submittedAt),
      Description: claim.description,
      Montant: formatEuros(claim.amountCents),
      Statut: CLAIM_STATUS_LABELS[claim.status],
      'Motif du refus': claim.decision?.reason,
      'Remboursée le': claim.payment && formatDate(claim.payment.paidOn),
      Justificatif: filenameOf(claim),
    })),
  }),

  async merge(fromId, intoId) {
    for (const { id } of await claimsOf(fromId))
      await optimistically(async () => {
        const claim = await findClaim(id)
        if (claim?.memberId === fromId) await transact([replaceClaim(claim, { ...claim, memberId: intoId })])
      })
  },

  // Once approved, a claim is the voucher of its entry, and names its author by id alone.
  async erase({ memberId }) {
    for (const { id } of await claimsOf(memberId))
      await optimistically(async () => {
        const claim = await findClaim(id)
        if (claim?.status === 'pending') {
          // Closed first, so that it cannot be approved once its receipt is gone.
          await transact([replaceClaim(claim, { ...claim, status: 'rejected' })])
        } else if (claim?.status !== 'rejected') return
        if (claim.receipt) await deleteFile(claim.receipt.key)
        await transact([removeClaim({ ...claim, status: 'rejected' })])
      })
  },
}
