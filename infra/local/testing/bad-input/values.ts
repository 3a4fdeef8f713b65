/** The part of JSON Schema that zod gives. */
export interface Schema {
  type?: string
  format?: string
  const?: unknown
  enum?: unknown[]
  minimum?: number
  maximum?: number
  maxLength?: number
  maxItems?: number
  items?: Schema
  properties?: Record<string, Schema>
  additionalProperties?: Schema | boolean
  required?: string[]
  anyOf?: Schema[]
  oneOf?: Schema[]
}

const nested = (depth: number): unknown => (depth === 0 ? 'x' : [nested(depth - 1)])

const WRONG_TYPES = [
  ...[undefined, null, true, [], [null], {}, nested(40)],
  { toString: 0, valueOf: 0 },
  JSON.parse('{"__proto__":{"polluted":true},"constructor":{"prototype":{"polluted":true}}}'),
]

/** Names that every object answers to. */
export const INHERITED = ['__proto__', 'constructor', 'toString']

const TEXTS = [
  ...['', ' ', '\0', 'a\0b', 'a\ud800', '\u202e\u200b', '🏸', 'ﷺ', 'a\r\nBcc: x@example.org', 'x'.repeat(9000)],
  ...['<img src=x onerror=a()>', '=1+1', '$& {{a}} %s %', '#a :b', '../..', '"\\', '([*', 'http://['],
  ...INHERITED,
]

const NUMBERS = [0, -1, 1, 0.5, 1e-200, 1900, 2199, 9999, 2 ** 31, 2 ** 53 - 1, -(2 ** 53 - 1), 1e308]
const DAYS = ['0000-01-01', '1900-01-01', '1969-12-31', '2028-02-29', '2027-02-29', '2199-12-31', '9999-12-31']
const INSTANTS = [
  ...DAYS.map((day) => `${day}T12:00:00Z`),
  ...['1900-01-01T00:00:00+23:59', '2199-12-31T23:59:59-23:59', '2027-03-28T02:30:00+01:00', '2027-01-01T24:00:00Z'],
]

const around = (bound?: number): number[] => (bound === undefined ? [] : [bound - 1, bound, bound + 1])

/** What to try in one place: anything of another type, and the edges of its own. */
export function badValues(schema: Schema): unknown[] {
  const { type, format, minimum, maximum, maxLength = 100_000 } = schema
  const wrong = [...WRONG_TYPES, 'x', 7]
  if (schema.enum) return [...wrong, ...schema.enum, ...INHERITED]
  if (format === 'date') return [...wrong, ...DAYS]
  if (format === 'date-time') return [...wrong, ...INSTANTS]
  if (type === 'boolean') return [...wrong, false]
  if (type === 'integer' || type === 'number') return [...wrong, ...NUMBERS, ...around(minimum), ...around(maximum)]
  if (type === 'object' || type === 'array') return wrong
  // Three bytes each, and no space at which to wrap.
  const long = [maxLength, maxLength + 1].map((length) => '€'.repeat(Math.min(length, 80_000)))
  return [...wrong, ...TEXTS, ...long, ...(type ? [] : [...NUMBERS, ...DAYS])]
}

/** A value that is likely to pass, for a part that an example leaves out. */
export function plausible(schema: Schema): unknown {
  const [branch] = schema.anyOf ?? schema.oneOf ?? []
  if (branch) return plausible(branch)
  const { type = '', format = '', properties = {}, required = [] } = schema
  if (type === 'object') return Object.fromEntries(required.map((name) => [name, plausible(properties[name] ?? {})]))
  if (type === 'array') return [plausible(schema.items ?? {})]
  const now = new Date().toISOString()
  const number = Math.max(schema.minimum ?? 1, 1)
  const usual: Record<string, unknown> = {
    date: now.slice(0, 10),
    'date-time': now,
    integer: number,
    number,
    boolean: true,
  }
  return schema.const ?? schema.enum?.[0] ?? usual[format] ?? usual[type] ?? 'x'
}
