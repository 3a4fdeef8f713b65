import { count, queryPage } from '#core/table'
import type { StoredFile } from '#core/uploads'
import type { ClaimStatus } from '#shared/claim-status'

export interface Claim {
  id: string
  /** Its author. */
  memberId: string
  description: string
  amountCents: number
  categoryId: string
  receipt?: StoredFile
  status: ClaimStatus
  submittedAt: string
}

export const countPendingClaims = (): Promise<number> => count({ index: 'gsi2', pk: 'CLAIMS#pending' })

/** Newest first. */
export const latestClaims = async (limit: number): Promise<Claim[]> =>
  (await queryPage<Claim>({ index: 'gsi1', pk: 'CLAIMS', descending: true }, limit)).items
