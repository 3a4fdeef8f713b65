import * as z from 'zod'
import { paramNames, splitKey, successStatus, type Access, type ListedRoute } from '#shared/platform/route'

const errorBody = z.object({
  code: z.string(),
  message: z.string(),
  fields: z.record(z.string(), z.string()).optional(),
  requestId: z.string().optional(),
})

// Described as input on both ways, which leaves objects open: a later release may add a field.
function jsonSchema(schema: z.ZodType): z.core.JSONSchema.BaseSchema {
  const { $schema, ...described } = z.toJSONSchema(schema, { io: 'input' })
  return described
}

const json = (schema: object): object => ({ content: { 'application/json': { schema } } })

function whoMay(access: Access): string {
  if (typeof access !== 'string') return `Roles: ${[...new Set(['admin', ...access])].join(', ')}.`
  return {
    public: 'No token needed.',
    account: 'Any signed-in account.',
    newcomer: 'Any active account.',
    member: 'Any active account that the club knows.',
  }[access]
}

function parameters(route: ListedRoute): object[] {
  const query = route.query && jsonSchema(route.query)
  return [
    ...paramNames(route.key).map((name) => ({ name, in: 'path', required: true, schema: { type: 'string' } })),
    ...Object.entries(query?.properties ?? {}).map(([name, schema]) => ({
      name,
      in: 'query',
      required: query?.required?.includes(name) ?? false,
      schema,
    })),
    ...(route.creates ? [{ name: 'Idempotency-Key', in: 'header', schema: { type: 'string', maxLength: 200 } }] : []),
  ]
}

function replyOf({ reply, produces }: ListedRoute): object | undefined {
  if (produces && produces !== 'redirect') return { content: { [produces]: { schema: { type: 'string' } } } }
  return reply && json(jsonSchema(reply))
}

function operation(route: ListedRoute): object {
  return {
    summary: route.summary,
    description: whoMay(route.access),
    tags: [route.feature],
    security: route.access === 'public' ? [] : [{ accessToken: [] }],
    parameters: parameters(route),
    requestBody: route.body && { required: true, ...json(jsonSchema(route.body)) },
    responses: {
      [successStatus(route)]: { description: 'Done', ...replyOf(route) },
      default: { description: 'Refused, with a message in French', ...json({ $ref: '#/components/schemas/Error' }) },
    },
  }
}

export function describeApi(routes: ListedRoute[]): { openapi: string; [section: string]: unknown } {
  const paths: Record<string, Record<string, object>> = {}
  for (const route of routes) {
    const { method, path } = splitKey(route.key)
    paths[path] = { ...paths[path], [method.toLowerCase()]: operation(route) }
  }
  return {
    openapi: '3.1.0',
    info: { title: 'Volant', version: '1' },
    paths,
    components: {
      schemas: { Error: jsonSchema(errorBody) },
      securitySchemes: { accessToken: { type: 'http', scheme: 'bearer', bearerFormat: 'JWT' } },
    },
  }
}
