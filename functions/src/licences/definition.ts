import type { FunctionDefinition } from '#core/definition'

const writes = ['MEMBER#*', 'LICENCE#*', 'FFBAD', 'OUTBOX#*']

export const definition: FunctionDefinition = {
  readsTable: true,
  readsParameters: true,
  writes: [...writes, 'AUDIT'],
  forTasks: { readsParameters: true, writes },
}
