import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import * as z from 'zod'
import { breakingChanges } from '#testing/compatibility'
import { allRoutes } from '../../contract'
import { describeApi } from './document'

const pathsOf = (routes) => JSON.parse(JSON.stringify(describeApi(routes).paths))

test('every released route still takes what it took, and gives what it gave', () => {
  const released = JSON.parse(readFileSync(new URL('../../../../../releases/openapi.json', import.meta.url), 'utf8'))
  expect(breakingChanges(released.paths, pathsOf(allRoutes))).toEqual([])
})

const body = z.object({ name: z.string().max(10), kind: z.enum(['a', 'b']), note: z.string().nullish() })
const reply = z.object({ items: z.array(z.object({ id: z.string() })) })
const route = { key: 'POST /api/things', feature: 'club', summary: '', access: 'member', body, reply }
const breaks = (changes) => breakingChanges(pathsOf([route]), pathsOf([{ ...route, ...changes }])).join()

test.each([
  [{ key: 'POST /api/items' }, 'gone'],
  [{ creates: true }, 'status'],
  [{ access: ['admin'] }, 'who may call it'],
  [{ query: z.object({ year: z.string() }) }, 'year is required'],
  [{ body: body.extend({ age: z.int() }) }, 'age is required'],
  [{ body: body.extend({ name: z.string().max(9) }) }, 'name: maxLength'],
  [{ body: body.extend({ kind: z.enum(['a']) }) }, 'kind: values'],
  [{ body: body.extend({ note: z.string().optional() }) }, 'note: type'],
  [{ reply: z.object({ items: z.array(z.object({})) }) }, 'items[].id: gone'],
  [{ reply: z.object({ items: z.array(z.object({ id: z.string().nullable() })) }) }, 'items[].id: type'],
  [{ reply: reply.partial() }, 'items may be absent'],
])('a break is seen: %#', (changes, fault) => {
  expect(breaks(changes)).toContain(fault)
})

test('an addition is no break', () => {
  const wider = body.extend({ name: z.string().max(20), kind: z.enum(['a', 'b', 'c']), age: z.int().optional() })
  expect(breaks({ body: wider, reply: reply.extend({ total: z.int() }) })).toBe('')
})
