import { isDeepStrictEqual } from 'node:util'
import { beforeEach, describe, expect, test, vi } from 'vitest'
import { log } from '#platform/log'
import { deleteItems, putItems, scanTable } from '#platform/whole-table'
import { allRoutes } from '#server/office/contract'
import { paramNames, requestLine, splitKey } from '#shared/platform/route'
import { anyBadValue, mutationsOf, passes, spread } from '#testing/bad-input/mutations'
import { plantVictims } from '#testing/bad-input/victims'
import { examples } from '#testing/examples'
import { DEPTH, seeded } from '#testing/random'
import { testClub } from '#testing/vitest'

/** Per route. Every mutation meets the route's schemas; so many of them are also sent. */
const SENT = { passing: 5 * DEPTH, refused: DEPTH }

const club = await testClub()
const { admin } = club
await plantVictims(club)
const baseline = await scanTable()

/** One of each kind. Not the admin's, who has to stay. */
const others = JSON.stringify(baseline)
  .match(/\b[a-z]{3}_[0-9A-Z]{26}\b/g)
  .filter((id) => id !== admin.accountId && id !== admin.memberId)
const ids = [...new Map(others.map((id) => [id.slice(0, 3), id])).values(), 'bank', 'cat_fees']

/** So that what one route was made to accept does not spoil the next one's example. */
async function restore() {
  await club.stream.idle()
  const byKey = (items) => new Map(items.map((item) => [`${item.pk} ${item.sk}`, item]))
  const [now, then] = [byKey(await scanTable()), byKey(baseline)]
  await deleteItems([...now].flatMap(([key, item]) => (then.has(key) ? [] : item)))
  await putItems([...then].flatMap(([key, item]) => (isDeepStrictEqual(now.get(key), item) ? [] : item)))
}

const logged = vi.spyOn(log, 'error').mockImplementation(() => undefined)
beforeEach(() => void logged.mockClear())

/** In a request or in the worker. The federation is out of reach here, whatever is sent. */
const failures = () =>
  logged.mock.calls.map(([, { detail }]) => String(detail).slice(0, 500)).filter((detail) => !/ffbad/i.test(detail))

const show = ({ where, value }) => `${where} = ${JSON.stringify(value)?.slice(0, 60)}`
const cases = (routes) => routes.map((route) => [route.key, route])
const readsOf = ({ feature }) => allRoutes.filter((route) => route.feature === feature && route.key.startsWith('GET'))
const collectionOf = (key) => splitKey(key).path.split('/{')[0]

describe('no bad input gives a 5xx, then or when it is read back', () => {
  test.each(cases(allRoutes))('%s', { timeout: 180_000 * DEPTH }, async (key, route) => {
    const example = async () => (await examples[key]?.(club, admin)) ?? {}
    const writes = !key.startsWith('GET') && !route.changesNothing
    const found = []
    const send = async (routeKey, sent, label) => {
      const answer = await admin.send(routeKey, sent)
      if (answer.status >= 500) found.push(`${routeKey} answered ${answer.status} after ${label}`)
      return answer
    }

    let valid = await example()
    const mutations = { passing: [], refused: [] }
    for (const mutation of seeded(key).shuffle(mutationsOf(route, anyBadValue(ids)))) {
      try {
        mutations[passes(route, mutation.apply(valid)) ? 'passing' : 'refused'].push(mutation)
      } catch (error) {
        found.push(`${show(mutation)} throws ${error}`)
      }
    }
    if (route.body || route.query || paramNames(key).length > 0) expect(mutations.refused).not.toEqual([])

    for (const mutation of [...spread(mutations.refused, SENT.refused), ...spread(mutations.passing, SENT.passing)]) {
      const sent = mutation.apply((valid ??= await example().catch(() => restore().then(example))))
      const { status, body } = await send(key, sent, show(mutation))
      if (!writes || status >= 400) continue
      valid = undefined
      for (const read of readsOf(route).filter((each) => collectionOf(each.key) === collectionOf(key)))
        await send(read.key, { params: { ...sent.params, ...body } }, show(mutation))
    }

    if (writes) {
      await club.stream.idle()
      for (const read of readsOf(route)) if (paramNames(read.key).length === 0) await send(read.key, {}, 'these')
      await restore()
    }
    found.push(...failures())
    expect(found.length, found.join('\n')).toBe(0)
    expect({}.polluted).toBeUndefined()
  })
})

test('a version too large to be raised is refused', async () => {
  const key = 'PUT /api/accounting/periods/{id}/budget'
  const { params, body } = await examples[key](club, admin)
  expect((await admin.send(key, { params, body: { ...body, version: Number.MAX_SAFE_INTEGER } })).status).toBe(400)
})

const paged = allRoutes.filter(({ query }) => query?.shape?.cursor)
const encode = (value) => Buffer.from(JSON.stringify(value)).toString('base64url')

test.each(cases(paged))('%s refuses a forged cursor, or reads on from it', async (key) => {
  const { query } = (await examples[key]?.(club, admin)) ?? {}
  // Open orders come whole, so that list is asked for with no status.
  const withCursor = async (cursor) =>
    (await admin.send(key, { query: { ...query, status: undefined, cursor } })).status
  const asked = []
  club.dynamo.faults.before = (operation, input) => operation === 'Query' && asked.push(input)
  expect(await withCursor(undefined)).toBe(200)
  club.clearFaults()

  const foreign = { pk: 'CLUB', sk: 'SETTINGS' }
  for (const cursor of ['%', encode(null), encode([]), encode(foreign), encode({ ...foreign, gsi3pk: 'MEMBER#x' })])
    expect(await withCursor(cursor), cursor).toBe(400)

  // These name the right partition, as a cursor that was tampered with would.
  for (const { IndexName = '', ExpressionAttributeValues } of asked) {
    const start = { ...foreign, [`${IndexName}pk`]: ExpressionAttributeValues[':pk'].S }
    for (const sortKey of [undefined, '', '0', '~', '\ud800', 'x'.repeat(1100), 7, { S: 'x' }])
      expect([200, 400]).toContain(await withCursor(encode({ ...start, [`${IndexName}sk`]: sortKey })))
  }
})

test('every route with a body refuses one that is too large, too deep or not JSON, and reads only its caller', async () => {
  const bodies = [
    [`"${'x'.repeat(256 * 1024)}"`, 413, '256 Ko'],
    [`{"a":${'['.repeat(20_000)}${']'.repeat(20_000)}}`, 400, '16 niveaux'],
    ['{"a":', 400, 'JSON'],
  ]
  await club.stream.idle()
  for (const { key } of allRoutes.filter(({ body }) => body))
    for (const [body, status, cause] of bodies) {
      const params = Object.fromEntries(paramNames(key).map((name) => [name, 'x']))
      const { method, url } = requestLine(key, { params })
      const calls = club.dynamo.counts.calls
      const answer = await fetch(club.url + url, { method, body, headers: { authorization: `Bearer ${admin.token}` } })

      expect([answer.status, (await answer.json()).message], key).toEqual([status, expect.stringContaining(cause)])
      expect(club.dynamo.counts.calls - calls, key).toBeLessThanOrEqual(1)
    }
})
