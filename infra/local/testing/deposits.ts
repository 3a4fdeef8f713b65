import type { Entry } from '#shared/accounting'
import type { DepositView } from '#shared/deposits'
import { parisDate } from '#shared/format'
import type { ChequeDetails } from '#shared/money-fields'
import type { Client } from '../client'
import { createEntry } from './accounting'

/** A cheque typed into the books today. */
export const receiveCheque = (treasurer: Client, cheque: ChequeDetails = {}, amountCents = 12_000): Promise<Entry> =>
  createEntry(treasurer, { startDate: parisDate(new Date()) }, { means: 'cheque', cheque, amountCents })

export const bankCheques = (treasurer: Client, cheques: { id: string }[], date?: string): Promise<DepositView> =>
  treasurer.call('POST /api/deposits', { body: { chequeIds: cheques.map(({ id }) => id), date } })
