import { COMMIT_WRITES, type FunctionDefinition } from '#core/definition'
import { ADDRESS_WRITES } from '../families/definition'

export const definition: FunctionDefinition = {
  readsTable: true,
  writes: ['IMPORT', 'OUTBOX#*', ...COMMIT_WRITES],
  never: ['UpdateItem', 'DeleteItem'],
  readsFiles: ['uploads'],
  writesFiles: ['imports'],
  forTasks: {
    writes: ['IMPORT', 'ERASED', 'ACCOUNT#*', 'MEMBER#*', 'LICENCE#*', 'HEADCOUNT', ...ADDRESS_WRITES],
    readsFiles: ['imports'],
    writesFiles: ['imports'],
    deletesFiles: ['imports'],
  },
}
