import type { FunctionDefinition } from '#core/definition'

export const definition: FunctionDefinition = {
  readsTable: true,
  writes: ['MEMBER#*', 'QUOTA#*'],
  never: ['DeleteItem'],
}
