import type * as z from 'zod'
import type { ApiEvent } from './caller'
import { invalid, notFound, Refusal } from './errors'

const MAX_BODY_BYTES = 256 * 1024
const MAX_FIELD_ERRORS = 50

export function parse(schema: z.ZodType, input: unknown): unknown {
  const result = schema.safeParse(input)
  if (result.success) return result.data
  const fields: Record<string, string> = {}
  for (const issue of result.error.issues.slice(0, MAX_FIELD_ERRORS))
    fields[issue.path.join('.') || 'body'] ??= issue.message
  throw invalid(fields)
}

export function readBody(event: ApiEvent): unknown {
  const bytes = Buffer.from(event.body ?? '', event.isBase64Encoded ? 'base64' : 'utf8')
  if (bytes.length > MAX_BODY_BYTES)
    throw new Refusal(413, 'too_large', `La demande dépasse ${MAX_BODY_BYTES / 1024} Ko.`)
  if (bytes.length === 0) return {}
  try {
    return JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes))
  } catch {
    throw new Refusal(400, 'invalid_json', "La demande n'est pas un document JSON valide en UTF-8.")
  }
}

/** Path parameters end up in keys, so one that no id or slug could spell goes no further. */
export function readParams(event: ApiEvent): Record<string, string> {
  const params = (event.pathParameters ?? {}) as Record<string, string>
  if (Object.values(params).every((value) => /^[\w-]{1,128}$/.test(value))) return params
  throw notFound("Cette adresse n'existe pas.")
}
