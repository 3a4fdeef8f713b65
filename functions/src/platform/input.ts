import type { APIGatewayProxyEventV2WithJWTAuthorizer } from 'aws-lambda'
import type * as z from 'zod'
import { env } from './env'
import { invalid, notFound, Refusal } from './errors'

const MAX_BODY_BYTES = 256 * 1024
const MAX_DEPTH = 16
const MAX_FIELD_ERRORS = 50

export function parse(schema: z.ZodType, input: unknown): unknown {
  const result = schema.safeParse(input)
  if (result.success) return result.data
  const fields: Record<string, string> = {}
  for (const issue of result.error.issues.slice(0, MAX_FIELD_ERRORS))
    fields[issue.path.join('.') || 'body'] ??= issue.message
  throw invalid(fields)
}

const isDeeperThan = (levels: number, value: unknown): boolean =>
  typeof value === 'object' &&
  value !== null &&
  (levels === 0 || Object.values(value).some((part) => isDeeperThan(levels - 1, part)))

function readJson(bytes: Buffer): unknown {
  try {
    return JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes))
  } catch {
    throw new Refusal(400, 'invalid_json', "La demande n'est pas un document JSON valide en UTF-8.")
  }
}

export function readBody(event: ApiEvent): unknown {
  const bytes = Buffer.from(event.body ?? '', event.isBase64Encoded ? 'base64' : 'utf8')
  if (bytes.length > MAX_BODY_BYTES)
    throw new Refusal(413, 'too_large', `La demande dépasse ${MAX_BODY_BYTES / 1024} Ko.`)
  const body = bytes.length === 0 ? {} : readJson(bytes)
  if (isDeeperThan(MAX_DEPTH, body)) throw invalid({ body: `La demande dépasse ${MAX_DEPTH} niveaux d'imbrication` })
  return body
}

/** Path parameters end up in keys, so one that no id or slug could spell goes no further. */
export function readParams(params: Record<string, string>): Record<string, string> {
  if (Object.values(params).every((value) => /^[\w-]{1,128}$/.test(value))) return params
  throw notFound("Cette adresse n'existe pas.")
}

export type ApiEvent = APIGatewayProxyEventV2WithJWTAuthorizer

/** Anyone can call API Gateway directly with forged headers, so CloudFront's word counts only with its secret. */
export function visitorAddress({ headers, requestContext }: ApiEvent): string {
  const reported = headers['x-origin-secret'] === env('ORIGIN_SECRET') && headers['cloudfront-viewer-address']
  const address = reported ? reported.replace(/:\d+$/, '') : requestContext.http.sourceIp
  // One subscriber holds a whole IPv6 /64.
  return address.split(':').slice(0, 4).join(':')
}
