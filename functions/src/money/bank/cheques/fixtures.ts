import type { Client } from '#local/client'
import type { Entry } from '#shared/money/accounting/accounting'
import type { DepositView } from '#shared/money/bank/deposits'
import type { ChequeDetails } from '#shared/money/money-fields'
import { parisDate } from '#shared/platform/format'
import { createEntry } from '../../accounting/fixtures'

/** A cheque typed into the books today. */
export const receiveCheque = (treasurer: Client, cheque: ChequeDetails = {}, amountCents = 12_000): Promise<Entry> =>
  createEntry(treasurer, { startDate: parisDate(new Date()) }, { means: 'cheque', cheque, amountCents })

export const bankCheques = (treasurer: Client, cheques: { id: string }[], date?: string): Promise<DepositView> =>
  treasurer.call('POST /api/deposits', { body: { chequeIds: cheques.map(({ id }) => id), date } })
