import type { FunctionDefinition } from '#core/definition'

export const definition: FunctionDefinition = {
  readsTable: true,
  writes: ['QUOTA#*', 'UPLOADS'],
  never: ['DeleteItem'],
  readsFiles: ['images'],
  writesFiles: ['uploads'],
  forTasks: { writes: ['UPLOADS'], deletesFiles: ['uploads'] },
}
