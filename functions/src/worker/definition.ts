import type { FunctionDefinition } from '#core/definition'

/** It also gets the `forTasks` rights of each feature. */
export const definition: FunctionDefinition = {
  readsTable: true,
  writes: ['OUTBOX#*'],
  sendsMail: true,
  timeoutSeconds: 180,
}
