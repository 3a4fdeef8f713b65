import type { FunctionDefinition } from '#core/definition'

export const definition: FunctionDefinition = { readsTable: true }
