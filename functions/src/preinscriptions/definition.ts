import { COMMIT_WRITES, type FunctionDefinition } from '#core/definition'

const ROWS = ['PREINSCRIPTION#*', 'APPLICANT#*']

export const definition: FunctionDefinition = {
  readsTable: true,
  writes: [...ROWS, 'PREINSCRIPTIONS', 'JOIN#*', 'PLAN#*', 'QUOTA#*', 'OUTBOX#*', ...COMMIT_WRITES],
  forTasks: { writes: ROWS },
}
