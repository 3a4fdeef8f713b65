import { randomUUID } from 'node:crypto'
import type { IncomingMessage, ServerResponse } from 'node:http'
import { JwtVerifier } from 'aws-jwt-verify'
import type { APIGatewayProxyStructuredResultV2 } from 'aws-lambda'
import { router } from '#shared/platform/route'
import { gatewayRoutes, keyOf } from '../../definitions/gateway'
import { pool } from '../../definitions/pool'
import { ORIGIN_SECRET_HEADER } from '../../definitions/site'
import { LOCAL } from '../environment'
import { readAll, sendJson } from '../http'
import { invoke } from '../lambda'
import { ISSUER, JWKS } from '../stand-ins/cognito-internals'

const LIMITS = { head: 10_240, lambdaPayload: 6 * 1024 * 1024 }

const find = router(gatewayRoutes.map(keyOf))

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

  const routeKey = find(request.method ?? '', url.pathname)?.key
  const route = gatewayRoutes.find((each) => keyOf(each) === routeKey)
  if (!routeKey || !route) return refuse(404, 'Not Found')
  const authorizer = route.isOpen ? undefined : authorize(request.headers.authorization)
  if (typeof authorizer === 'number') return refuse(authorizer, authorizer === 401 ? 'Unauthorized' : 'Forbidden')

  const event = body && toEvent(request, url, body, { requestId, routeKey, authorizer })
  if (!event || Buffer.byteLength(JSON.stringify(event)) > LIMITS.lambdaPayload)
    return refuse(413, 'Request Entity Too Large')

  const result = await invoke<APIGatewayProxyStructuredResultV2>(route.feature, event)
  if (Buffer.byteLength(JSON.stringify(result)) > LIMITS.lambdaPayload) return refuse(500, 'Internal Server Error')
  response
    .writeHead(result.statusCode ?? 200, result.headers as Record<string, string>)
    .end(Buffer.from(result.body ?? '', result.isBase64Encoded ? 'base64' : 'utf8'))
}
