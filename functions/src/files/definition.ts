import type { FunctionDefinition } from '#core/definition'

export const definition: FunctionDefinition = {
  readsTable: true,
  writes: ['QUOTA#*', 'UPLOADS'],
  readsFiles: ['images'],
  writesFiles: ['uploads'],
  forTasks: { writes: ['UPLOADS'], deletesFiles: ['uploads'] },
}
