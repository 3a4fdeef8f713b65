import { setImmediate as nextTurn } from 'node:timers/promises'
import { dynamo } from '#core/table'
import { running } from '../lambda'
import type { Dynamo } from '../stand-ins/dynamo'

interface Request {
  headers: Record<string, string>
  body: Uint8Array
}

/**
 * Hands this process's DynamoDB calls straight to the stand-in: the socket and the signature were three quarters of
 * their cost. The SDK still encodes, decodes and retries, and other processes still come by HTTP.
 */
export function skipTheSocket({ answer }: Dynamo): void {
  const { config, middlewareStack } = dynamo()
  for (const name of ['httpSigningMiddleware', 'getUserAgentMiddleware']) middlewareStack.remove(name)

  async function handle({ headers, body }: Request): Promise<{ response: object }> {
    // Each way takes a turn of the event loop, so that concurrent requests interleave.
    await nextTurn()
    const reply = await answer(headers['x-amz-target'] ?? '', new TextDecoder().decode(body))
    await nextTurn()
    if (!reply) throw Object.assign(new Error('socket hang up'), { code: 'ECONNRESET' })
    return { response: { statusCode: reply.statusCode, headers: {}, body: Buffer.from(JSON.stringify(reply.body)) } }
  }
  // The stand-in, and a test's hooks in it, do not run on behalf of the calling function.
  config.requestHandler = { handle: (request: Request) => running.run(undefined, handle, request) }
}
