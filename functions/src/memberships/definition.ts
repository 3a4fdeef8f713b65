import type { FunctionDefinition } from '#core/definition'

/** What a function needs in order to write memberships and their payments. */
export const FEE_WRITES = ['MEMBER#*', 'PAYMENT#*']

export const definition: FunctionDefinition = { readsTable: true }
