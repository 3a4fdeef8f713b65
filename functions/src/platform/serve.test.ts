import { describe, expect, test, vi } from 'vitest'
import { dynamoError } from '#local/stand-ins/dynamo-engine'
import { createEvent, eventBody } from '#server/life/events/fixtures'
import { testClub } from '#testing/vitest'
import { visitorAddress } from './input'
import { log } from './log'
import { queryAll } from './table'

const club = await testClub()
const { admin } = club

const post = (body, key, caller = admin) =>
  caller.send('POST /api/events', { body, headers: { 'idempotency-key': key } })
const titled = async (title) =>
  (await queryAll({ index: 'gsi1', pk: 'EVENTS' })).filter((event) => event.title === title)
const postRaw = (body) =>
  fetch(`${club.url}/api/events`, { method: 'POST', headers: { authorization: `Bearer ${admin.token}` }, body })

describe('an idempotency key', () => {
  test('makes ten simultaneous requests create one event and one audit line', async () => {
    club.dynamo.faults.holdMs = 5
    const body = eventBody([4], { title: 'Double clic' })

    const answers = await Promise.all(Array.from({ length: 10 }, () => post(body, 'twice')))

    const [event, ...extra] = await titled('Double clic')
    expect(extra).toEqual([])
    expect(answers.map(({ status, body }) => [status, body.id])).toEqual(Array(10).fill([201, event.id]))
    expect((await queryAll({ pk: 'AUDIT' })).filter(({ subjects }) => subjects.includes(event.id))).toHaveLength(1)
  })

  test('is refused for another request, and is private to its caller', async () => {
    const body = eventBody([4], { title: 'Clé partagée' })
    await post(body, 'shared')

    expect((await post({ ...body, title: 'Autre' }, 'shared')).body.code).toBe('idempotency_key_reused')
    await post(body, 'shared', await club.person({ roles: ['coach'] }))
    expect(await titled('Clé partagée')).toHaveLength(2)
  })

  test('is not used up by a refusal', async () => {
    expect((await post({}, 'second-try')).status).toBe(400)
    expect((await post(eventBody(), 'second-try')).status).toBe(201)
  })
})

describe('bad input', () => {
  test.each([
    ['{"title":', 400, 'invalid_json'],
    [Buffer.from('{"title":"S\xe9ance"}', 'latin1'), 400, 'invalid_json'],
    ['[]', 400, 'invalid_input'],
    ['null', 400, 'invalid_input'],
    ['['.repeat(20_000) + ']'.repeat(20_000), 400, 'invalid_input'],
    [JSON.stringify({ title: 'x'.repeat(300_000) }), 413, 'too_large'],
  ])('case %# gets a French refusal', async (body, status, code) => {
    const response = await postRaw(body)
    expect([response.status, await response.json()]).toMatchObject([
      status,
      { code, message: expect.stringMatching(/^(La|Cette) /) },
    ])
  })

  test('a byte order mark changes nothing', async () => {
    expect((await postRaw(`\uFEFF${JSON.stringify(eventBody())}`)).status).toBe(201)
  })

  test.each(['nonsense', btoa('{"gsi1pk":"MEMBERS"}'), btoa('{"gsi1pk":"EVENTS"}'), btoa('null')])(
    'the forged cursor %s is refused',
    async (cursor) => {
      expect((await admin.send('GET /api/events', { query: { cursor } })).body.fields).toHaveProperty('cursor')
    },
  )

  test('an id that no key could hold is not found', async () => {
    expect((await admin.send('GET /api/events/{id}', { params: { id: 'é'.repeat(1200) } })).status).toBe(404)
  })
})

describe('a failure of the table', () => {
  test.each([
    ['ProvisionedThroughputExceededException', 503, 'busy'],
    ['ResourceNotFoundException', 500, 'internal'],
  ])('%s gives %i with a request id, and logs no address', async (type, status, code) => {
    const { id } = await createEvent(admin)
    const logged = vi.spyOn(log, 'error').mockImplementation(() => undefined)
    club.dynamo.faults.before = (operation) => {
      if (operation === 'Query') throw dynamoError(type, 'about zoe@example.org')
    }

    const answer = await admin.send('GET /api/events/{id}', { params: { id } })

    expect(answer).toMatchObject({ status, body: { code } })
    expect(JSON.stringify(logged.mock.calls)).toContain(answer.body.requestId)
    expect(JSON.stringify([answer.body, logged.mock.calls])).not.toContain('zoe@')
    logged.mockRestore()
  })
})

test("CloudFront's report of an address counts only with its secret", () => {
  const from = (secret, address) =>
    visitorAddress({
      headers: { 'x-origin-secret': secret, 'cloudfront-viewer-address': address },
      requestContext: { http: { sourceIp: '192.0.2.1' } },
    })

  expect(from(process.env.ORIGIN_SECRET, '198.51.100.7:4431')).toBe('198.51.100.7')
  expect(from(process.env.ORIGIN_SECRET, '2001:db8:1:2:3:4:5:6:4431')).toBe('2001:db8:1:2')
  expect(from('guess', '198.51.100.7:4431')).toBe('192.0.2.1')
})
