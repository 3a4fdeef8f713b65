import type * as z from 'zod'
import { ROLES } from '#shared/platform/roles'

type Schema = z.core.JSONSchema.JSONSchema
type Content = { content?: Record<string, { schema: Schema }> } | undefined

interface Operation {
  description: string
  parameters: { name: string; required?: boolean; schema: Schema }[]
  requestBody?: Content
  responses: Record<string, Content>
}

export type Paths = Record<string, Record<string, Operation>>

const UPPER_BOUNDS = ['maximum', 'exclusiveMaximum', 'maxLength', 'maxItems'] as const
const LOWER_BOUNDS = ['minimum', 'exclusiveMinimum', 'minLength', 'minItems'] as const

const variants = (schema: Schema): Schema[] =>
  (schema.anyOf ?? schema.oneOf)?.flatMap(variants) ?? [schema.type].flat().map((type) => ({ ...schema, type }))
const valuesOf = (schema: Schema): unknown[] | undefined => ('const' in schema ? [schema.const] : schema.enum)

/** What a request may no longer hold. A reply may gain values and lose bounds. */
function narrowed(old: Schema, now: Schema): string[] {
  const bound = (schema: Schema, name: string, none: number): number => Number(schema[name] ?? none)
  const allowed = valuesOf(now)
  return [
    ...UPPER_BOUNDS.filter((name) => bound(now, name, Infinity) < bound(old, name, Infinity)),
    ...LOWER_BOUNDS.filter((name) => bound(now, name, -Infinity) > bound(old, name, -Infinity)),
    ...(now.pattern && now.pattern !== old.pattern ? ['pattern'] : []),
    ...(allowed && !valuesOf(old)?.every((value) => allowed.includes(value)) ? ['values'] : []),
    ...(now.required ?? []).filter((name) => !old.required?.includes(name)).map((name) => `${name} is required`),
  ]
}

const weakened = (old: Schema, now: Schema): string[] =>
  (old.required ?? []).filter((name) => !now.required?.includes(name)).map((name) => `${name} may be absent`)

function compareVariant(old: Schema, now: Schema, way: 'request' | 'reply', at: string): string[] {
  if (old.type !== now.type) return [`${at}: type`]
  const members = Object.entries(old.properties ?? {}).flatMap(([name, schema]) => {
    const kept = now.properties?.[name]
    return kept ? compare(schema as Schema, kept as Schema, way, `${at}.${name}`) : `${at}.${name}: gone`
  })
  const parts = (['items', 'additionalProperties'] as const).flatMap((part) =>
    typeof old[part] === 'object' ? compare(old[part] as Schema, (now[part] ?? {}) as Schema, way, `${at}[]`) : [],
  )
  return [...(way === 'request' ? narrowed : weakened)(old, now).map((what) => `${at}: ${what}`), ...members, ...parts]
}

/** Each kind of request that was taken still is; each kind of reply that is given already was. */
function compare(old: Schema, now: Schema, way: 'request' | 'reply', at: string): string[] {
  const closest = (faults: string[][]): string[] => faults.toSorted((a, b) => a.length - b.length)[0] ?? []
  return way === 'request'
    ? variants(old).flatMap((before) => closest(variants(now).map((after) => compareVariant(before, after, way, at))))
    : variants(now).flatMap((after) => closest(variants(old).map((before) => compareVariant(before, after, way, at))))
}

const schemaOf = (part: Content): Schema => Object.values(part?.content ?? {})[0]?.schema ?? {}

const queryOf = ({ parameters }: Operation): Schema => ({
  properties: Object.fromEntries(parameters.map(({ name, schema }) => [name, schema])),
  required: parameters.flatMap(({ name, required }) => (required ? name : [])),
})

const LADDER = [
  'No token needed.',
  'Any signed-in account.',
  'Any active account.',
  'Any active account that the club knows.',
]

/** Those whom an operation's description lets in. Each rung of the ladder admits the next ones, and every role. */
const admitted = ({ description }: Operation): string[] =>
  LADDER.includes(description)
    ? [...LADDER.slice(LADDER.indexOf(description)), ...ROLES]
    : ROLES.filter((role) => description.includes(role))

function compareOperation(old: Operation, now: Operation | undefined, at: string): string[] {
  const [status = ''] = Object.keys(old.responses)
  if (!now?.responses[status]) return [`${at}: ${now ? 'status' : 'gone'}`]
  return [
    ...(admitted(old).every((who) => admitted(now).includes(who)) ? [] : [`${at}: who may call it`]),
    ...compare(queryOf(old), queryOf(now), 'request', `${at} parameters`),
    // A route that took no body is still sent none, which counts as an empty object.
    ...compare(
      old.requestBody ? schemaOf(old.requestBody) : { type: schemaOf(now.requestBody).type },
      schemaOf(now.requestBody),
      'request',
      `${at} body`,
    ),
    ...compare(schemaOf(old.responses[status]), schemaOf(now.responses[status]), 'reply', `${at} reply`),
  ]
}

/** What would break a program written against the `released` routes. */
export const breakingChanges = (released: Paths, current: Paths): string[] =>
  Object.entries(released).flatMap(([path, methods]) =>
    Object.entries(methods).flatMap(([method, old]) =>
      compareOperation(old, current[path]?.[method], `${method} ${path}`),
    ),
  )
