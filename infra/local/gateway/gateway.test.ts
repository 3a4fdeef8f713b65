import { InitiateAuthCommand } from '@aws-sdk/client-cognito-identity-provider'
import { expect, test, vi } from 'vitest'
import { createEvent } from '#server/life/events/fixtures'
import { cognito } from '#server/people/accounts/logins'
import { testClub } from '#testing/vitest'
import { buildWeb } from '../../build/web'
import { client, DEMO_PASSWORD, signIn } from '../client'
import * as lambda from '../lambda'

const club = await testClub({ web: await buildWeb() })
const visit = (path, init) => fetch(club.url + path, init)

test('hands a function the event that API Gateway would', async () => {
  const { token } = await club.person({ roles: ['coach', 'treasurer'] })
  const invoke = vi.spyOn(lambda, 'invoke')

  await visit('/api/events/a%20b?x=1&x=2', { headers: { Authorization: `Bearer ${token}`, 'X-Mixed-Case': 'y' } })

  expect(invoke.mock.lastCall).toMatchObject([
    'events',
    {
      version: '2.0',
      rawPath: '/api/events/a%20b',
      queryStringParameters: { x: '1,2' },
      headers: { 'x-mixed-case': 'y' },
      requestContext: {
        authorizer: { jwt: { claims: { 'cognito:groups': '[coach treasurer]', exp: expect.any(String) } } },
      },
    },
  ])
  invoke.mockRestore()
})

test('refuses an ID token, a forged token and an expired one', async () => {
  const { email, token } = await club.person()
  const AuthParameters = { USERNAME: email, PASSWORD: DEMO_PASSWORD }
  const tokens = await cognito().send(
    new InitiateAuthCommand({ ClientId: club.config.userPoolClientId, AuthFlow: 'USER_PASSWORD_AUTH', AuthParameters }),
  )
  const forged = token.split('.').with(1, club.admin.token.split('.')[1]).join('.')
  club.cognito.faults.clockOffsetMs = -16 * 60_000
  const status = async (bearer) => (await client(club.url, bearer).send('GET /api/me')).status

  expect([
    await status(tokens.AuthenticationResult.IdToken),
    await status(forged),
    await status(await signIn(email)),
  ]).toEqual([403, 401, 401])
})

test('a long private reply is compressed for a client that accepts it', async () => {
  const { id } = await createEvent(club.admin, Array(20).fill(8), { description: 'é'.repeat(4900) })
  const read = (encoding) =>
    visit(`/api/events/${id}`, {
      headers: { authorization: `Bearer ${club.admin.token}`, 'accept-encoding': encoding },
    })

  const replies = await Promise.all(['br, gzip', 'identity', 'gzip;q=0'].map(read))

  expect(replies.map(({ headers }) => headers.get('content-encoding'))).toEqual(['gzip', null, null])
  expect(await replies[0].json()).toEqual(await replies[1].json())
})

test("an unknown path or method in a function's share is not found, once past the authorizer", async () => {
  const signedIn = { headers: { authorization: `Bearer ${club.admin.token}` } }
  const replies = await Promise.all([
    visit('/api/invoices/a/b/c'),
    visit('/api/invoices/a/b/c', signedIn),
    visit('/api/invoices', { ...signedIn, method: 'DELETE' }),
  ])

  expect(replies.map(({ status }) => status)).toEqual([401, 404, 404])
  expect(await replies[1].json()).toMatchObject({ message: "Cette adresse n'existe pas." })
})

test("enforces AWS's size limits", async () => {
  expect((await visit('/api/public/sign-up', { method: 'POST', body: 'x'.repeat(7 * 1024 * 1024) })).status).toBe(413)
  expect((await visit('/api/openapi.json', { headers: { padding: 'x'.repeat(11_000) } })).status).toBe(431)
})

test("gives the SPA for its own paths only, and every reply the site's headers", async () => {
  const answers = await Promise.all(
    ['/events/evt_1', '/assets/gone.js', '/api/nothing', '/..%2f..%2fpackage.json'].map((path) => visit(path)),
  )

  expect(answers.map(({ status }) => status)).toEqual([200, 404, 404, 404])
  expect(await answers[0].text()).toContain('id="root"')
  for (const { headers } of answers) expect(headers.get('content-security-policy')).toContain("default-src 'self'")
})
