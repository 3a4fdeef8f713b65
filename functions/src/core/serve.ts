import middy, { type MiddlewareObj } from '@middy/core'
import type { APIGatewayProxyStructuredResultV2 as Response, Context } from 'aws-lambda'
import { successStatus, type ErrorBody, type Parsed, type PathParams, type Raw, type Route } from '#shared/route'
import { audit } from './audit'
import { admit, CallerChanged, callerUnchanged, visitorAddress, type ApiEvent, type Caller } from './caller'
import { compress } from './compress'
import { busy, notFound, Refusal } from './errors'
import { once } from './idempotency'
import { parse, readBody, readParams } from './input'
import { log, logFailure } from './log'
import { isThrottling, retry } from './retry'
import { transact, unlessWritten, type Write } from './writes'

interface CommitOptions {
  /** Leaves an audit line although the route is open to members: staff acting for someone else. */
  asStaff?: boolean
  /** Ids to name in the audit line, beyond the path's and the reply's. */
  subjects?: string[]
}

/**
 * Applies a route's writes in one transaction with its audit line and idempotency receipt, and hands `reply` back.
 * It takes three of the transaction's 100 items.
 */
export type Commit = <Reply>(writes: Write[], reply: Reply, options?: CommitOptions) => Promise<Reply>

export interface Request<Key, R extends Route> {
  params: PathParams<Key>
  query: Parsed<R, 'query'>
  body: Parsed<R, 'body'>
  caller: R['access'] extends 'public' ? undefined : Caller
  /** The visitor's network address, for rate limits. */
  visitor: string
  /** The access token, for a call to Cognito in the caller's name. */
  token: string
  now: Date
  commit: Commit
}

/** What a handler passes on to the code that writes for a signed-in caller. */
export interface Acting {
  caller: Caller
  now: Date
  commit: Commit
}

// eslint-disable-next-line @typescript-eslint/no-invalid-void-type -- lets a 204 route end with no `return`
type Answer<R> = R extends { reply: unknown } ? Raw<R, 'reply'> : R extends { produces: string } ? string : void

export type Handlers<Table extends Record<string, Route>> = {
  [Key in keyof Table]: (request: Request<Key, Table[Key]>) => Promise<Answer<Table[Key]>> | Answer<Table[Key]>
}

export type ApiHandler = (event: ApiEvent, context: Context) => Promise<Response>

/** Turns a feature's routes and their handlers into its Lambda: admit, validate, run, check the reply. */
export function serve<Table extends Record<string, Route>>(routes: Table, handlers: Handlers<Table>): ApiHandler {
  return middy<ApiEvent, Response>({ timeoutEarlyInMillis: 0 })
    .use(accessLog)
    .use(errorReplies)
    .use(compress)
    .handler(async (event) => {
      const route = routes[event.routeKey]
      if (!route) throw notFound("Cette adresse n'existe pas.")
      const reply = await retry(
        (error) => error instanceof CallerChanged,
        () => run(event, route, handlers[event.routeKey] as (request: object) => unknown),
      )
      if (route.produces) return respondRaw(route.produces, reply as string, route.cacheSeconds)
      // Parsing drops whatever the contract does not name, so a stored field cannot leak by accident.
      return respond(successStatus(route), route.reply?.parse(reply), route.cacheSeconds)
    })
}

async function run(event: ApiEvent, route: Route, handler: (request: object) => unknown): Promise<unknown> {
  const caller = route.access === 'public' ? undefined : await admit(event, route.access, route.denial)
  const request = {
    params: readParams(event),
    query: route.query && parse(route.query, event.queryStringParameters ?? {}),
    body: route.body && parse(route.body, readBody(event)),
    caller,
    visitor: visitorAddress(event),
    token: event.headers.authorization?.replace(/^Bearer /i, '') ?? '',
    now: new Date(),
  }

  const handle = async (receipt: (reply: unknown) => Write[]): Promise<unknown> => {
    const commit: Commit = async (writes, reply, { asStaff = Array.isArray(route.access), subjects = [] } = {}) => {
      if (writes.length === 0) return reply
      const created = (reply as { id?: string } | undefined)?.id
      const named = new Set([...Object.values(request.params), ...(created ? [created] : []), ...subjects])
      const line = { at: request.now.toISOString(), action: event.routeKey, subjects: [...named] }
      const trail = caller && asStaff ? [audit({ ...line, actorId: caller.account.id })] : []
      const guard = caller && !asStaff ? unlessWritten(callerUnchanged(caller), writes) : []
      await transact([...receipt(reply), ...guard, ...writes, ...trail], { exactlyOnce: true })
      return reply
    }
    return handler({ ...request, commit })
  }
  return route.creates ? once(event, caller?.account.id ?? 'visitor', handle) : handle(() => [])
}

// Browsers ask again each time; only CloudFront keeps a copy.
const caching = (seconds?: number): Record<string, string> => ({
  'cache-control': seconds ? `public, max-age=0, s-maxage=${seconds}` : 'no-store',
})

function respondRaw(produces: string, reply: string, cacheSeconds?: number): Response {
  if (produces === 'redirect') return { statusCode: 302, headers: { ...caching(cacheSeconds), location: reply } }
  return {
    statusCode: 200,
    headers: { ...caching(cacheSeconds), 'content-type': `${produces}; charset=utf-8` },
    body: reply,
  }
}

function respond(statusCode: number, body: unknown, cacheSeconds?: number): Response {
  const headers = caching(cacheSeconds)
  if (body === undefined) return { statusCode, headers }
  return {
    statusCode,
    headers: { ...headers, 'content-type': 'application/json; charset=utf-8' },
    body: JSON.stringify(body),
  }
}

function toRefusal(error: unknown, requestId: string): Refusal {
  if (error instanceof Refusal) return error
  logFailure('Request failed', error, { requestId })
  return isThrottling(error) ? busy() : new Refusal(500, 'internal', 'Une erreur est survenue. Veuillez réessayer.')
}

const errorReplies: MiddlewareObj<ApiEvent, Response> = {
  onError(request) {
    const { requestId } = request.event.requestContext
    const { status, code, message, fields } = toRefusal(request.error, requestId)
    request.response = respond(status, { code, message, fields, requestId } satisfies ErrorBody)
  },
}

// The route's key, not its path or body: logs hold no personal data.
function logRequest({ event, response }: { event: ApiEvent; response?: Response | null }): void {
  const { requestId, timeEpoch } = event.requestContext
  log.info('Request', { requestId, route: event.routeKey, status: response?.statusCode, ms: Date.now() - timeEpoch })
}

const accessLog: MiddlewareObj<ApiEvent, Response> = { after: logRequest, onError: logRequest }
