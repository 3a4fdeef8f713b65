import type { FunctionDefinition } from '#core/definition'

export const definition: FunctionDefinition = { backsUp: true, timeoutSeconds: 900 }
