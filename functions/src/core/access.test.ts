import { describe, expect, test } from 'vitest'
import { allRoutes } from '#shared/contract'
import { paramNames, successStatus } from '#shared/route'
import { examples } from '#testing/examples'
import { testClub } from '#testing/vitest'
import { accountKey } from './people'
import { queryPage } from './table'
import { transact, update } from './writes'

const club = await testClub()

async function changed(person, field, value) {
  await transact([update(accountKey(person.accountId), `SET #${field} = :value`, { values: { value } })])
  return person
}

const callers = {
  visitor: { ...(await club.person()), ...club.visitor },
  member: await club.person(),
  coach: await club.person({ roles: ['coach'] }),
  treasurer: await club.person({ roles: ['treasurer'] }),
  admin: await club.person({ roles: ['admin'] }),
  // These three hold a token that says more than the table does.
  demoted: await changed(await club.person({ roles: ['admin'] }), 'roles', []),
  pending: await changed(await club.person({ roles: ['admin'] }), 'status', 'pending'),
  suspended: await changed(await club.person({ roles: ['admin'] }), 'status', 'suspended'),
}

function admitted(access) {
  const members = ['member', 'coach', 'treasurer', 'admin', 'demoted']
  if (access === 'public') return Object.keys(callers)
  if (access === 'account') return [...members, 'pending']
  return access === 'member' ? members : ['admin', ...access]
}

const lastAuditLine = async () => (await queryPage({ pk: 'AUDIT', descending: true }, 1)).items[0]

test('only the OpenAPI document and /api/public/ are open to visitors or cached, and staff writes have a label', () => {
  for (const { key, access, cacheSeconds, changesNothing, label } of allRoutes) {
    expect(access === 'public', key).toBe(key.includes(' /api/public/') || key === 'GET /api/openapi.json')
    if (Array.isArray(access) && !key.startsWith('GET') && !changesNothing) expect(label, key).toBeTypeOf('string')
    if (cacheSeconds) expect(key).toMatch(/^GET \/api\/public\//)
  }
})

describe.each(allRoutes.map((route) => [route.key, route]))('%s', (key, route) => {
  const blank = {
    params: Object.fromEntries(paramNames(key).map((name) => [name, 'unknown'])),
    body: route.body && {},
  }

  test('refuses whoever the contract leaves out', async () => {
    const statuses = {}
    const expected = {}
    for (const [name, caller] of Object.entries(callers)) {
      if (admitted(route.access).includes(name)) continue
      statuses[name] = (await caller.send(key, blank)).status
      expected[name] = name === 'visitor' ? 401 : 403
    }
    expect(statuses).toEqual(expected)
    expect((await callers.admin.send(key, blank)).status).toBeLessThan(500)
  })

  test('serves whoever the contract admits', async () => {
    for (const name of admitted(route.access)) {
      const caller = callers[name]
      const answer = await caller.send(key, examples[key] ? await examples[key](club, caller) : blank)

      if (!examples[key]) {
        expect([successStatus(route), 400, 404], name).toContain(answer.status)
        continue
      }
      expect(answer.status, `${name}: ${JSON.stringify(answer.body)}`).toBe(successStatus(route))
      if (!route.cacheSeconds) expect(answer.headers.get('cache-control')).toBe('no-store')
      if (Array.isArray(route.access) && !key.startsWith('GET') && !route.changesNothing)
        expect(await lastAuditLine()).toMatchObject({ action: key, actorId: caller.accountId })
    }
  })
})

test.each(allRoutes.filter(({ key, creates }) => creates && examples[key]).map(({ key }) => key))(
  '%s, sent again with its idempotency key, gives its first reply',
  async (key) => {
    const request = { ...(await examples[key](club, callers.admin)), headers: { 'idempotency-key': key } }

    const first = await callers.admin.send(key, request)
    const line = await lastAuditLine()
    const again = await callers.admin.send(key, request)

    expect(first.status, JSON.stringify(first.body)).toBeLessThan(300)
    expect([again.status, again.body, await lastAuditLine()]).toEqual([first.status, first.body, line])
  },
)
