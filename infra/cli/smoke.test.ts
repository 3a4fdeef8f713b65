import { expect, test } from 'vitest'
import { testClub } from '#testing/vitest'
import { volant } from '#testing/volant'
import { buildWeb } from '../build/web'
import { listen } from '../local/http'
import { CHECKS } from './smoke-checks'

const club = await testClub({ web: await buildWeb() })

test('the local stack passes every check', async () => {
  const { code, stdout } = await volant(['smoke', `${club.url}/dashboard`])
  expect(stdout).not.toContain('FAIL')
  expect(stdout.match(/^ok /gm)).toHaveLength(Object.keys(CHECKS).length)
  expect(code).toBe(0)
})

test('a site that answers 200 to everything fails every check, and one that is down is named', async () => {
  const document = JSON.stringify({ paths: { '/api/members/{id}': { delete: {} } } })
  const site = await listen(async (_, response) => response.end(document))
  const { code, stdout } = await volant(['smoke', site.url])
  await site.close()

  expect(stdout.match(/^FAIL /gm)).toHaveLength(Object.keys(CHECKS).length)
  expect(stdout).toContain('DELETE /api/members/none answered 200, not 401')
  expect(code).toBe(1)
  expect(await volant(['smoke', site.url])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('does not answer'),
  })
})
