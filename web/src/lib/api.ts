import type { InputArgument, Reply, RouteKey } from '#shared/platform/contract'
import { requestLine, type ErrorBody } from '#shared/platform/route'
import { fromReply, Outage, unreachable } from './errors'
import { noteSignal } from './offline'
import { accessToken, forgetSession, sessionExpired, signedIn } from './session'

const TIMEOUT_MS = { read: 12_000, write: 30_000 }
const RETRY_PAUSES_MS = [400, 1200, 3000]

export interface CallInput {
  params?: unknown
  query?: unknown
  body?: unknown
}

interface Answer {
  status: number
  body?: Partial<ErrorBody>
  /** API Gateway names every reply, its own refusals included. */
  requestId?: string
}

async function sendOnce(key: string, input: CallInput, idempotencyKey: string, token?: string): Promise<Answer> {
  const { method, url } = requestLine(key, input)
  const writes = method !== 'GET'
  const timeout = new AbortController()
  const timer = setTimeout(() => timeout.abort(), writes ? TIMEOUT_MS.write : TIMEOUT_MS.read)
  try {
    const response = await fetch(url, {
      method,
      headers: {
        ...(token && { authorization: `Bearer ${token}` }),
        ...(writes && { 'content-type': 'application/json', 'idempotency-key': idempotencyKey }),
      },
      body: JSON.stringify(input.body),
      signal: timeout.signal,
    })
    const isJson = response.headers.get('content-type')?.includes('json')
    const requestId = response.headers.get('apigw-requestid') ?? undefined
    return { status: response.status, body: await (isJson ? response.json() : response.text()), requestId }
  } catch {
    // Browsers differ on the error that a time-out gives, so the signal is asked instead.
    throw timeout.signal.aborted ? new Outage('Le serveur met trop de temps à répondre.') : unreachable()
  } finally {
    clearTimeout(timer)
  }
}

// A 429 with a code is one of the club's daily limits, which no pause will lift.
const isWorthRetrying = ({ status, body }: Answer): boolean => status === 503 || (status === 429 && !body?.code)

export async function send(key: string, input: CallInput, idempotencyKey: string): Promise<unknown> {
  const isPublic = key.includes('/api/public/')
  const call = async (freshToken: boolean): Promise<Answer> => {
    if (isPublic) return sendOnce(key, input, idempotencyKey)
    const token = await accessToken(freshToken)
    return token ? sendOnce(key, input, idempotencyKey, token) : { status: 401 }
  }
  const attempt = (freshToken = false): Promise<Answer> => noteSignal(call(freshToken))

  let answer = await attempt()
  if (answer.status === 401 && !isPublic) answer = await attempt(true)
  for (const pauseMs of RETRY_PAUSES_MS) {
    if (!isWorthRetrying(answer)) break
    await new Promise((resolve) => setTimeout(resolve, pauseMs * (0.5 + Math.random())))
    answer = await attempt()
  }

  if (answer.status < 400) return answer.body
  if (answer.status === 401 && !isPublic && signedIn.get()) {
    sessionExpired.set(true)
    forgetSession()
  }
  throw fromReply(answer.status, { requestId: answer.requestId, ...answer.body })
}

/** Calls a route. The contract is read for its types alone, so no schema weighs on the bundle. */
export function api<Key extends RouteKey>(key: Key, ...[input]: InputArgument<Key>): Promise<Reply<Key>> {
  return send(key, (input ?? {}) as CallInput, crypto.randomUUID()) as Promise<Reply<Key>>
}
