import * as z from 'zod'
import { paramNames, type ListedRoute } from '#shared/platform/route'
import type { Sent } from '../../client'
import { badValues, INHERITED, plausible, type Schema } from './values'

/** One change to a request that would otherwise succeed. */
export interface Mutation<Value = unknown> {
  /** A dotted path: `body.slots.0.capacity`. */
  where: string
  value: unknown
  apply: (valid: Value) => Value
}

/** Gives the values to try in a place. */
export type Attack = (where: string, schema: Schema) => unknown[]

type Fields = Record<string, unknown>

const within = (inner: Mutation[], wrap: (outer: unknown, apply: Mutation['apply']) => unknown): Mutation[] =>
  inner.map((mutation) => ({ ...mutation, apply: (outer) => wrap(outer, mutation.apply) }))

function inObject(schema: Schema, where: string, attack: Attack): Mutation[] {
  const { properties = {}, additionalProperties: rest } = schema
  const tags = Object.entries(properties).flatMap(([name, each]) => (each.const ? [[name, each.const]] : []))
  const usual = plausible(schema) as Fields
  const extra = typeof rest === 'object' ? ['unique', ...INHERITED].map((name) => [name, rest] as const) : []
  return [...Object.entries(properties), ...extra].flatMap(([name, part]) =>
    within(mutate(part, `${where}.${name}`, attack), (outer, apply) => {
      const fields: Fields = { ...usual, ...(outer as Fields), ...Object.fromEntries(tags) }
      return { ...fields, [name]: apply(Object.hasOwn(fields, name) ? fields[name] : undefined) }
    }),
  )
}

function inArray({ items = {} }: Schema, where: string, attack: Attack): Mutation[] {
  return within(mutate(items, `${where}.0`, attack), (outer, apply) => {
    const [first, ...others] = Array.isArray(outer) ? outer : []
    return [apply(first), ...others]
  })
}

/** As a value to try, stands for the list's first element that many times. */
class Repeated {
  constructor(readonly times: number) {}
}

function mutate(schema: Schema, where: string, attack: Attack): Mutation[] {
  const branches = (schema.anyOf ?? schema.oneOf)?.filter(({ type }) => type !== 'null')
  if (branches) return branches.flatMap((branch) => mutate(branch, where, attack))
  const own = attack(where, schema).map((value) => ({
    where,
    value,
    apply: (valid: unknown) =>
      value instanceof Repeated
        ? Array(value.times).fill((valid as unknown[] | undefined)?.[0] ?? plausible(schema.items ?? {}))
        : value,
  }))
  if (schema.type === 'object') return [...own, ...inObject(schema, where, attack)]
  return schema.type === 'array' ? [...own, ...inArray(schema, where, attack)] : own
}

/** Every place of a route's path, query and body, with every value that `attack` has for it. */
export function mutationsOf(route: ListedRoute, attack: Attack): Mutation<Sent>[] {
  const jsonSchema = (part?: z.ZodType): Schema =>
    (part ? z.toJSONSchema(part, { io: 'input', unrepresentable: 'any' }) : { type: 'object' }) as Schema
  const params = { type: 'object', properties: Object.fromEntries(paramNames(route.key).map((name) => [name, {}])) }
  const parts = { params, query: jsonSchema(route.query), ...(route.body && { body: jsonSchema(route.body) }) }
  return Object.entries(parts).flatMap(([name, schema]) =>
    mutate(schema, name, attack).map((mutation) => ({
      ...mutation,
      apply: (valid: Sent) => ({ ...valid, [name]: mutation.apply(valid[name as keyof Sent]) }),
    })),
  )
}

export const holdsAnId = (where: string): boolean => /^params\.|(\.id|Ids?|present|absent)(\.0)?$/.test(where)

/** Bad values of every sort, and `ids` wherever an id goes. */
export const anyBadValue =
  (ids: string[]): Attack =>
  (where, schema) => {
    const { type, maxItems = 500 } = schema
    const values = [
      ...badValues(schema),
      ...(type === 'array' ? [2, maxItems, maxItems + 1].map((times) => new Repeated(times)) : []),
      ...(type !== 'array' && holdsAnId(where) ? ids : []),
    ]
    if (where.startsWith('body')) return values
    // A URL carries text alone, and not much of it.
    const texts = values.flatMap((value) => (['string', 'number'].includes(typeof value) ? String(value) : []))
    return where.includes('.') ? texts.filter((text) => text.isWellFormed() && text.length < 10_000) : []
  }

/** Whether a request gets as far as its handler. It throws if a schema does. */
export function passes(route: ListedRoute, { params, query, body }: Sent): boolean {
  const given = Object.entries(query ?? {}).flatMap(([name, value]) =>
    value === undefined ? [] : [[name, `${value}`]],
  )
  return (
    paramNames(route.key).every((name) => /^[\w-]{1,128}$/.test(String((params as Fields | undefined)?.[name]))) &&
    (route.query?.safeParse(Object.fromEntries(given)).success ?? true) &&
    (route.body?.safeParse(body === undefined ? {} : body).success ?? true)
  )
}

/** The first `count`, taking each place once before any twice. */
export function spread(mutations: Mutation<Sent>[], count: number): Mutation<Sent>[] {
  const seen = new Map<string, number>()
  const ranked = mutations.map((mutation) => {
    const rank = seen.get(mutation.where) ?? 0
    seen.set(mutation.where, rank + 1)
    return { mutation, rank }
  })
  return ranked
    .sort((a, b) => a.rank - b.rank)
    .slice(0, count)
    .map(({ mutation }) => mutation)
}
