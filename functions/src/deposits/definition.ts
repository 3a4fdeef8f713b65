import { COMMIT_WRITES, type FunctionDefinition } from '#core/definition'
import { POSTING_WRITES } from '../accounting/definition'
import { FEE_WRITES } from '../memberships/definition'

/** A bounced cheque reopens what it paid. */
const BOUNCE_WRITES = ['INVOICE#*', 'ORDER#*', ...FEE_WRITES, 'OUTBOX#*']

export const definition: FunctionDefinition = {
  readsTable: true,
  writes: ['DEPOSIT#*', 'SERIES#REM', ...BOUNCE_WRITES, ...POSTING_WRITES, ...COMMIT_WRITES],
  readsFiles: ['images', 'exports'],
  writesFiles: ['exports'],
}
