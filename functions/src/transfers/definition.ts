import { COMMIT_WRITES, type FunctionDefinition } from '#core/definition'
import { POSTING_WRITES } from '../accounting/definition'

/** What a function needs in order to move a transfer file on. */
const TRANSFER_WRITES = ['TRANSFER#*', 'CLAIM#*', 'OUTBOX#*', ...POSTING_WRITES]

export const definition: FunctionDefinition = {
  readsTable: true,
  writes: ['IBAN#*', 'CLUB_BANK#*', 'SERIES#VIR', ...TRANSFER_WRITES, ...COMMIT_WRITES],
  forTasks: { writes: ['IBAN#*', ...TRANSFER_WRITES] },
}
