import type { SESClient } from '@aws-sdk/client-ses'
import type { FunctionName } from '../definitions/functions'
import { running } from './lambda'

/** Runs `hook` before each command that a function sends or presigns with this client, in the order they were added. */
export function beforeEachCall(
  client: { middlewareStack: unknown },
  name: string,
  hook: (by: FunctionName, operation: string, input: object) => void,
): void {
  ;(client.middlewareStack as Pick<SESClient['middlewareStack'], 'add'>).add(
    (next, context) => (call) => {
      const by = running.getStore()
      if (by) hook(by, String(context.commandName).replace(/Command$/, ''), call.input)
      return next(call)
    },
    { step: 'initialize', name, override: true },
  )
}
