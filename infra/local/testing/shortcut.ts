// A test makes thousands of calls to the table, and carrying one costs several times more than answering it.
import { setImmediate as nextTurn } from 'node:timers/promises'
import { marshall, unmarshall } from '@aws-sdk/util-dynamodb'
import { dynamo } from '#core/table'
import { running } from '../lambda'
import type { Dynamo } from '../stand-ins/dynamo'

interface Request {
  headers: Record<string, string>
  body: Uint8Array
}

type Document = Record<string, never>

const READS = /^(GetItem|Query|Scan)Command$/
const ITEMS = ['Key', 'ExclusiveStartKey', 'ExpressionAttributeValues', 'Item', 'Items', 'LastEvaluatedKey']

const convertItems = (message: object, convert: (item: Document) => object): object =>
  Object.fromEntries(
    Object.entries(message).map(([name, value]) =>
      value && ITEMS.includes(name)
        ? [name, Array.isArray(value) ? value.map((item) => convert(item)) : convert(value)]
        : [name, value],
    ),
  )

/** Hands this process's calls straight to the stand-in. Other processes still come by HTTP. */
export function skipTheSocket({ answer, faults }: Dynamo): void {
  const { config, middlewareStack } = dynamo()

  async function ask(target: string, body: string): ReturnType<Dynamo['answer']> {
    // Each way takes a turn of the event loop, so that concurrent requests interleave.
    await nextTurn()
    // The stand-in, and a test's hooks in it, do not run on behalf of the calling function.
    const reply = await running.run(undefined, answer, target, body)
    await nextTurn()
    return reply
  }

  for (const name of ['httpSigningMiddleware', 'getUserAgentMiddleware']) middlewareStack.remove(name)
  config.requestHandler = {
    async handle({ headers, body }: Request) {
      const reply = await ask(headers['x-amz-target'] ?? '', new TextDecoder().decode(body))
      if (!reply) throw Object.assign(new Error('socket hang up'), { code: 'ECONNRESET' })
      return { response: { statusCode: reply.statusCode, headers: {}, body: Buffer.from(JSON.stringify(reply.body)) } }
    },
  }

  // A plain read skips the SDK too. A write, a refusal or an injected fault meets its encoding, errors and retries.
  middlewareStack.add(
    (next, { commandName = '' }) =>
      async (call) => {
        const operation = READS.exec(commandName)?.[1]
        if (!operation || faults.before || faults.losesReply) return next(call)
        const input = convertItems(call.input, (item) => marshall(item, { removeUndefinedValues: true }))
        const reply = await ask(`DynamoDB.${operation}`, JSON.stringify(input))
        if (reply?.statusCode !== 200) return next(call)
        return { output: { ...convertItems(reply.body as object, unmarshall), $metadata: {} }, response: {} }
      },
    { step: 'initialize', priority: 'low' },
  )
}
