import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query'
import type { Candidate, Reconciliation, StatementLine } from '#shared/money/bank/statements'
import { readOptions } from '../../../lib/queries'
import { useUrlState } from '../../../lib/url-state'

export const LOAD_FAILURE = 'Une erreur est survenue lors du chargement des relevés'

/** A part of the screen's one reply, for the account and the period in the address. */
export function useBank<Part>(select: (bank: Reconciliation) => Part): UseQueryResult<Part> {
  const [url] = useUrlState()
  const query = { accountId: url.get('account') ?? undefined, periodId: url.get('period') ?? undefined }
  return useQuery({ ...readOptions('GET /api/bank', { query }), placeholderData: keepPreviousData, select })
}

export const proposedFor = ({ candidates }: Reconciliation, { proposal }: StatementLine): Candidate | undefined =>
  proposal && candidates.find(({ id }) => id === proposal.candidateId)

export interface LineDialogProps {
  bank: Reconciliation
  line: StatementLine
  onClose: () => void
}
