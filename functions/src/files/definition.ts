import type { FunctionDefinition } from '#core/definition'

export const definition: FunctionDefinition = {
  readsTable: true,
  writes: ['QUOTA#*'],
  readsFiles: ['images'],
  writesFiles: ['uploads'],
}
