import { randomUUID } from 'node:crypto'
import type { IncomingMessage, ServerResponse } from 'node:http'
import { JwtVerifier } from 'aws-jwt-verify'
import type { APIGatewayProxyStructuredResultV2 } from 'aws-lambda'
import { allRoutes, type ListedRoute } from '#shared/contract'
import { paramNames, splitKey } from '#shared/route'
import { pool } from '../../definitions/pool'
import { ORIGIN_SECRET_HEADER } from '../../definitions/site'
import { LOCAL } from '../environment'
import { readAll, sendJson } from '../http'
import { invoke } from '../lambda'
import { ISSUER, JWKS } from '../stand-ins/cognito-internals'

const LIMITS = { head: 10_240, lambdaPayload: 6 * 1024 * 1024 }

// As in API Gateway, a literal segment wins over a parameter.
const matchers = allRoutes
  .map((route) => {
    const { method, path } = splitKey(route.key)
    const pattern = new RegExp(`^${path.replaceAll('.', '\\.').replace(/\{(\w+)\}/g, '(?<$1>[^/]+)')}$`)
    return { route, method, pattern }
  })
  .sort((a, b) => paramNames(a.route.key).length - paramNames(b.route.key).length)

function decode(segment: string): string {
  try {
    return decodeURIComponent(segment)
  } catch {
    return segment
  }
}

function match(method: string | undefined, path: string): { route: ListedRoute; params?: object } | undefined {
  const matcher = matchers.find((each) => each.method === method && each.pattern.test(path))
  const groups = matcher?.pattern.exec(path)?.groups
  const params = groups && Object.fromEntries(Object.entries(groups).map(([name, value]) => [name, decode(value)]))
  return matcher && { route: matcher.route, params }
}

const verifier = JwtVerifier.create({ issuer: ISSUER, audience: null })
verifier.cacheJwks(JWKS)

/** The authorizer's part of the event, or the status with which it refuses. */
function authorize(header = ''): object | 401 | 403 {
  let payload
  try {
    payload = verifier.verifySync(header.replace(/^Bearer /i, ''))
  } catch {
    return 401
  }
  if ((payload.aud ?? payload.client_id) !== LOCAL.userPoolClientId) return 401
  const scopes = String(payload.scope).split(' ')
  if (!scopes.includes(pool.requiredScope)) return 403
  // Every claim arrives as a string, a list as `[admin coach]`.
  const claims = Object.entries(payload).map(([name, value]) => [
    name,
    Array.isArray(value) ? `[${value.join(' ')}]` : String(value),
  ])
  return { jwt: { claims: Object.fromEntries(claims), scopes } }
}

function toEvent(
  request: IncomingMessage,
  url: URL,
  body: Buffer,
  context: { requestId: string; routeKey: string; authorizer?: object },
): object {
  const { remoteAddress, remotePort } = request.socket
  const query = [...new Set(url.searchParams.keys())].map((name) => [name, url.searchParams.getAll(name).join(',')])
  const isText = /^(text\/|application\/(json|xml|javascript))/.test(request.headers['content-type'] ?? '')
  const { cookie, ...headers } = request.headers
  return {
    version: '2.0',
    routeKey: context.routeKey,
    rawPath: url.pathname,
    rawQueryString: url.search.slice(1),
    cookies: cookie?.split('; '),
    headers: {
      ...headers,
      [ORIGIN_SECRET_HEADER]: process.env.ORIGIN_SECRET,
      'cloudfront-viewer-address': `${remoteAddress}:${remotePort}`,
    },
    queryStringParameters: query.length > 0 ? Object.fromEntries(query) : undefined,
    requestContext: {
      ...context,
      stage: '$default',
      timeEpoch: Date.now(),
      http: { method: request.method, path: url.pathname, protocol: 'HTTP/1.1', sourceIp: remoteAddress },
    },
    body: body.length > 0 ? body.toString(isText ? 'utf8' : 'base64') : undefined,
    isBase64Encoded: body.length > 0 && !isText,
  }
}

/** Plays API Gateway, whose own refusals are these bare English messages. */
export async function serveApi(request: IncomingMessage, response: ServerResponse, url: URL): Promise<void> {
  const requestId = randomUUID()
  response.setHeader('apigw-requestid', requestId)
  const refuse = (status: number, message: string): void => sendJson(response, status, { message })
  const body = await readAll(request, LIMITS.lambdaPayload)
  if (Buffer.byteLength([request.url, ...request.rawHeaders].join('')) > LIMITS.head)
    return refuse(431, 'Request Header Fields Too Large')

  const found = match(request.method, url.pathname)
  if (!found) return refuse(404, 'Not Found')
  const authorizer = found.route.access === 'public' ? undefined : authorize(request.headers.authorization)
  if (typeof authorizer === 'number') return refuse(authorizer, authorizer === 401 ? 'Unauthorized' : 'Forbidden')

  const event = body && {
    ...toEvent(request, url, body, { requestId, routeKey: found.route.key, authorizer }),
    pathParameters: found.params,
  }
  if (!event || Buffer.byteLength(JSON.stringify(event)) > LIMITS.lambdaPayload)
    return refuse(413, 'Request Entity Too Large')

  const result = await invoke<APIGatewayProxyStructuredResultV2>(found.route.feature, event)
  if (Buffer.byteLength(JSON.stringify(result)) > LIMITS.lambdaPayload) return refuse(500, 'Internal Server Error')
  response
    .writeHead(result.statusCode ?? 200, result.headers as Record<string, string>)
    .end(Buffer.from(result.body ?? '', result.isBase64Encoded ? 'base64' : 'utf8'))
}
