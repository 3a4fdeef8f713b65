import { AsyncLocalStorage } from 'node:async_hooks'
import { randomUUID } from 'node:crypto'
import { EventEmitter } from 'node:events'
import { pathToFileURL } from 'node:url'
import { handlerPath } from '../build/paths'
import { timeoutOf } from '../definitions/functions'

/** The function on whose behalf the current code runs, if any. */
export const running = new AsyncLocalStorage<string | undefined>()

export const replies = new EventEmitter<{ reply: [string, unknown] }>()

type Handler = (event: unknown, context: object) => Promise<unknown>

const handlers = new Map<string, Promise<Handler>>()

export function load(name: string): Promise<Handler> {
  const handler =
    handlers.get(name) ??
    import(/* @vite-ignore */ pathToFileURL(handlerPath(name)).href).then((module) => module.handler)
  handlers.set(name, handler)
  return handler
}

const overTheWire = <Value>(value: unknown): Value => JSON.parse(JSON.stringify(value ?? null))

/** Calls a function's handler as Lambda would, in this process. */
export async function invoke<Result>(name: string, event: unknown): Promise<Result> {
  const handler = await load(name)
  const deadline = Date.now() + timeoutOf(name) * 1000
  const context = {
    functionName: name,
    awsRequestId: randomUUID(),
    getRemainingTimeInMillis: () => deadline - Date.now(),
  }
  const reply = await running.run(name, () => handler(overTheWire(event), context))
  replies.emit('reply', name, reply)
  return overTheWire(reply)
}
