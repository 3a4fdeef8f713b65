import type * as z from 'zod'
import type { Role } from './roles'

export type Method = 'GET' | 'POST' | 'PUT' | 'DELETE'

/**
 * Who may call a route: anyone; any signed-in account, even one awaiting approval; an active account, even a
 * newcomer's; an active account that the club knows; or staff holding one of the listed roles.
 */
export type Access = 'public' | 'account' | 'newcomer' | 'member' | readonly Role[]

export interface Route {
  summary: string
  /** For a route that leaves audit lines: what the log calls them, in French. */
  label?: string
  access: Access
  /** What someone without the role is told, instead of the usual words. */
  denial?: string
  query?: z.ZodType
  body?: z.ZodType
  /** Without one, the route answers 204. */
  reply?: z.ZodType
  /** Instead of a JSON `reply`: a media type, whose handler gives the text; or `redirect`, whose handler gives the URL. */
  produces?: 'redirect' | `${string}/${string}`
  /** Answers 201 and honours `Idempotency-Key`. */
  creates?: true
  /** A POST that only previews or signs, and so leaves no audit line. */
  changesNothing?: true
  /** How long CloudFront may keep the reply. For public routes only; any other reply is `no-store`. */
  cacheSeconds?: number
}

/** Keyed as API Gateway keys its routes: `GET /api/events/{id}`. */
export type Routes = Record<`${Method} /api/${string}`, Route>

export type PathParams<Key> = Key extends `${string}{${infer Name}}${infer Rest}`
  ? Record<Name, string> & PathParams<Rest>
  : unknown

type Part = 'query' | 'body' | 'reply'
/** A part of a route as it is handed to its schema. */
export type Raw<R, P extends Part> = R extends Record<P, z.ZodType> ? z.input<R[P]> : undefined
/** A part of a route as its schema gives it back. */
export type Parsed<R, P extends Part> = R extends Record<P, z.ZodType> ? z.output<R[P]> : undefined

export interface ErrorBody {
  code: string
  message: string
  /** One message per refused field, by dotted path: `slots.0.capacity`. */
  fields?: Record<string, string>
  requestId?: string
}

export function splitKey(key: string): { method: Method; path: string } {
  const [method, path = ''] = key.split(' ')
  return { method: method as Method, path }
}

export function paramNames(path: string): string[] {
  return [...path.matchAll(/\{(\w+)\}/g)].map((match) => match[0].slice(1, -1))
}

export function successStatus(route: Route): number {
  if (route.produces) return route.produces === 'redirect' ? 302 : 200
  if (!route.reply) return 204
  return route.creates ? 201 : 200
}

/** The method and the URL, relative to the site, of one call. */
export function requestLine(
  key: string,
  input: { params?: unknown; query?: unknown },
): { method: Method; url: string } {
  const { method, path } = splitKey(key)
  const params = (input.params ?? {}) as Record<string, string>
  const given = Object.entries(input.query ?? {}).filter(([, value]) => value !== undefined)
  const search = new URLSearchParams(given.map(([name, value]) => [name, String(value)])).toString()
  const url = path.replace(/\{(\w+)\}/g, (_, name: string) => encodeURIComponent(params[name] ?? ''))
  return { method, url: search ? `${url}?${search}` : url }
}

export interface ListedRoute extends Route {
  key: string
  /** The function that serves it. */
  feature: string
}

/** Finds the key that serves a request, with its parameters as they were sent. A literal segment wins over a parameter. */
export function router(
  keys: string[],
): (method: string, path: string) => { key: string; params: Record<string, string> } | undefined {
  const vagueness = (key: string): number =>
    paramNames(key).length + (key.endsWith('+}') ? 1000 - key.split('/').length : 0)
  const patterns = keys
    .toSorted((a, b) => vagueness(a) - vagueness(b))
    .map((key) => {
      const source = key
        .replace('ANY', '\\w+')
        .replaceAll('.', '\\.')
        .replace('{proxy+}', '(?<proxy>.+)')
        .replace(/\{(\w+)\}/g, '(?<$1>[^/]+)')
      return { key, pattern: new RegExp(`^${source}$`) }
    })
  return (method, path) => {
    const found = patterns.find(({ pattern }) => pattern.test(`${method} ${path}`))
    return found && { key: found.key, params: { ...found.pattern.exec(`${method} ${path}`)?.groups } }
  }
}
