import { afterAll, expect, test } from 'vitest'
import { fetchLicensees } from './ffbad'
import { FFBAD_TOKEN, licensee, startFederation } from './fixtures'

const federation = await startFederation({ ssm: { parameters: new Map() } })
afterAll(federation.close)

const zoe = licensee('00012345', ['Zoé', 'CŒUR'], '1990-01-01')
const READ = {
  number: '00012345',
  firstName: 'Zoé',
  lastName: 'CŒUR',
  birthDate: '1990-01-01',
  category: 'Senior',
  isActive: true,
  rankings: { singles: 'D8', doubles: 'D7', mixed: null },
}
const ok = (Retour) => JSON.stringify({ Code: 200, Statut: 'OK', Retour })

function answering(body, status = 200) {
  federation.respond = (response) => response.writeHead(status).end(body)
  return fetchLicensees(FFBAD_TOKEN)
}

test.each([
  ['an envelope with numeric keys', ok({ 0: zoe })],
  ['a bare array', JSON.stringify([zoe])],
  ['a BOM and line ends', `\uFEFF${JSON.stringify([zoe], null, 2).replaceAll('\n', '\r\n')}\r\n`],
  ['Windows-1252', Buffer.from(ok([zoe]).replace('Œ', '\x8c'), 'latin1')],
  ['HTML entities', ok([{ ...zoe, PER_PRENOM: 'Zo&eacute;', PER_NOM: '&#67;&OElig;&#x55;R ' }])],
  ['a number without its zeros', ok([{ ...zoe, PER_LICENCE: 12345, MIXTE_NOM: '', IS_ACTIF: 1 }])],
  ['a repeated record and a broken one', ok([zoe, zoe, null])],
  ['absent and null fields', ok([{ ...zoe, MIXTE_NOM: undefined, PER_NOM_JEUNE_FILLE: null }])],
])('reads %s', async (_, body) => {
  expect(await answering(body)).toEqual([READ])
  expect(federation.calls.at(-1)).toBe('/club/?TokenClub=jeton%26secret')
})

test.each([
  ...[[], {}, null, false, ''].map((nothing) => ['empty', ok(nothing), 200]),
  ['empty', '[]', 200],
  ['refused', JSON.stringify({ Code: 401, Statut: 'KO', Retour: { 0: zoe } }), 200],
  ['refused', ok([zoe]), 403],
  ['unreachable', 'Bad Gateway', 502],
  ['unreadable', '<html>Maintenance</html>', 200],
  ['unreadable', '', 200],
  ['unreadable', 'null', 200],
  ['unreadable', ok([zoe]).slice(0, -20), 200],
  ['unreadable', ok('Erreur interne'), 200],
  ['unreadable', ok([{ licence: '00012345' }]), 200],
  ['too_large', ok(Array(5001).fill({})), 200],
])('fails as %s (%#)', async (reason, body, status) => {
  await expect(answering(body, status)).rejects.toMatchObject({ reason })
})

test.each([
  ['timeout', () => undefined, 50],
  ['timeout', (response) => response.writeHead(200).write('['), 50],
  ['unreachable', (response) => response.destroy(), undefined],
])('a connection that stalls or drops fails as %s, naming no token', async (reason, respond, timeoutMs) => {
  federation.respond = respond
  const error = await fetchLicensees(FFBAD_TOKEN, timeoutMs).catch((caught) => caught)
  expect([error.reason, error.cause]).toEqual([reason, undefined])
  expect(error.stack).not.toContain('secret')
})
