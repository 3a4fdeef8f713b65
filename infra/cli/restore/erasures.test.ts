import { mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { strFromU8, unzipSync } from 'fflate'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { erase } from '#server/people/members/fixtures'
import { npmStart } from '#testing/process'
import { volant } from '#testing/volant'
import { client, DEMO_PASSWORD } from '../../local/client'
import { LOCAL } from '../../local/environment'

const folder = mkdtempSync(join(tmpdir(), 'volant-erasures-'))
afterAll(() => rmSync(folder, { recursive: true }))
const at = (name) => join(folder, name)
const run = (data, ...words) => volant(words, { VOLANT_DATA: at(data) })

async function namesIn(data) {
  await run(data, 'backup', at('check.zip'))
  return strFromU8(unzipSync(readFileSync(at('check.zip')))['items.jsonl']).match(/Partie|Restée/g)
}

beforeAll(async () => {
  writeFileSync(at('members.csv'), 'Prénom;Nom\nEva;Partie\nIda;Restée')
  await run('club', 'members', 'import', at('members.csv'))
  await run('club', 'backup', at('before.zip'))

  const app = npmStart({ PORT: '0', VOLANT_DATA: at('club') })
  const site = await app.ready
  const { userPoolEndpoint } = await (await fetch(`${site}/config.json`)).json()
  const AuthParameters = { USERNAME: 'admin@example.org', PASSWORD: DEMO_PASSWORD }
  const signedIn = await fetch(userPoolEndpoint, {
    method: 'POST',
    headers: { 'x-amz-target': 'AWSCognitoIdentityProviderService.InitiateAuth' },
    body: JSON.stringify({ ClientId: LOCAL.userPoolClientId, AuthFlow: 'USER_PASSWORD_AUTH', AuthParameters }),
  })
  const admin = client(site, (await signedIn.json()).AuthenticationResult.AccessToken)
  await erase(admin, (await admin.call('GET /api/members')).items.find(({ lastName }) => lastName === 'Partie').id)
  app.signal('SIGINT')
  await app.ended
})

test('a restore erases again those whom the club that was saved has erased since', async () => {
  expect((await run('first', 'restore', at('before.zip'))).stdout).toContain('1 erased since the backup')
  expect(await namesIn('first')).toEqual(['Restée'])
})

test('with that club gone, it says so, and takes a newer archive instead', async () => {
  await run('club', 'backup', at('after.zip'))
  renameSync(at('club'), at('moved'))

  expect((await run('second', 'restore', at('before.zip'))).stdout).toContain(
    'is back, and must be erased again by hand',
  )
  expect(await run('third', 'restore', at('before.zip'), '--erasures-from', at('nothing.zip'))).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('Nothing was restored'),
  })
  await run('third', 'restore', at('before.zip'), '--erasures-from', at('after.zip'))
  expect(await namesIn('third')).toEqual(['Restée'])
})
