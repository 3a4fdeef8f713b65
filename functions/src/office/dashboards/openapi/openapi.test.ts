import { expect, test } from 'vitest'
import { testClub } from '#testing/vitest'
import { allRoutes } from '../../contract'

const club = await testClub()
const document = await club.visitor.call('GET /api/openapi.json')

test('describes each route of the contract under its full path', () => {
  const described = Object.entries(document.paths).flatMap(([path, methods]) =>
    Object.keys(methods).map((method) => `${method.toUpperCase()} ${path}`),
  )
  expect(described.toSorted()).toEqual(allRoutes.map(({ key }) => key).toSorted())
})

test('gives a route its parameters, body, reply and security', () => {
  const { post, get } = document.paths['/api/events']
  expect(post.requestBody.content['application/json'].schema.required).toEqual([
    'title',
    'typeId',
    'startsAt',
    'endsAt',
  ])
  expect(post.responses[201].content['application/json'].schema.required).toContain('version')
  expect(post).toMatchObject({ security: [{ accessToken: [] }], parameters: [{ name: 'Idempotency-Key' }] })
  expect(get.parameters.map(({ name }) => name)).toEqual(['from', 'to', 'cursor'])
  expect(document.paths['/api/public/event-types'].get.security).toEqual([])
})
