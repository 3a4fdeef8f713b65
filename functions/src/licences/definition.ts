import { COMMIT_WRITES, type FunctionDefinition } from '#core/definition'

const writes = ['MEMBER#*', 'LICENCE#*', 'FFBAD', 'OUTBOX#*']

export const definition: FunctionDefinition = {
  readsTable: true,
  readsParameters: true,
  writes: [...writes, ...COMMIT_WRITES],
  forTasks: { readsParameters: true, writes },
}
