import { expect, test } from 'vitest'
import { transact } from '#platform/writes'
import { withLicenceSeason } from '#server/system/setup/licence-seasons'
import { seasonAt, seasonName } from '#shared/platform/season'
import { testClub } from '#testing/vitest'
import { planImport } from '../imports/plan'
import { readMembersFile } from '../imports/read'
import { prepareJob, runJob } from '../imports/run'
import { familyLicences } from './family'
import { licensee, startFederation } from './fixtures'
import { match } from './matching'

const club = await testClub()
const { admin } = club
const season = seasonAt(new Date())
const [last, current, next] = [-1, 0, 1].map((shift) => seasonName(season + shift))
const POONA = 'Saison;Adhérent validé;Nom;Prénom;Licence;Etat de dossier'

async function imported(...lines) {
  const now = new Date()
  const plan = await planImport(await readMembersFile(Buffer.from(lines.join('\n')), {}, now), now)
  const { job, writes } = await prepareJob(plan, false, now)
  await transact(writes)
  if (writes.length > 0) await runJob(job, () => true)
  return plan.rows
}

const rowsOf = async (name) =>
  (await admin.call('GET /api/licences', { query: {} })).items.filter(({ lastName }) => lastName === name)
const statuses = async (name) =>
  Object.fromEntries((await rowsOf(name)).map(({ firstName, licence }) => [firstName, licence.status]))

test('each licence has the season and the state that Poona gives, and lapses on 1 September', async () => {
  await imported(
    POONA,
    `${current};Oui;ETAT;Finie;101;Dossier finalisé`,
    `${last};Oui;ETAT;Ancienne;102;Dossier finalisé`,
    `${current};Non;ETAT;Attente;103;En attente de paiement`,
    `${current};Oui;ETAT;Niée;104;Dossier non finalisé`,
    `${current};Non;ETAT;Invalidée;105;Dossier finalisé`,
    `${current};;ETAT;Muette;106`,
    `${next};Oui;ETAT;Future;107;Dossier finalisé`,
    `${next};Non;ETAT;Fidèle;108;Dossier en cours`,
    `${current};Oui;ETAT;Fidèle;108;Dossier finalisé`,
    `${last};Oui;ETAT;Partie;109;Dossier finalisé`,
    `${current};Non;ETAT;Partie;109;Dossier annulé`,
    `${current};Oui;ETAT;Refaite;110;Dossier finalisé`,
    `${current};Non;ETAT;Refaite;110;Dossier annulé`,
    `${current};Non;ETAT;Jamais;111;Dossier annulé`,
  )
  expect(await statuses('ETAT')).toEqual({
    ...{ Finie: 'valid', Fidèle: 'valid', Refaite: 'valid', Ancienne: 'expired', Future: 'upcoming' },
    ...{ Attente: 'pending', Niée: 'pending', Invalidée: 'pending', Muette: 'pending', Partie: 'cancelled' },
  })

  const { id } = (await rowsOf('ETAT')).find(({ firstName }) => firstName === 'Finie')
  const at = async (instant) => (await familyLicences([id], new Date(instant)))[0].licence
  expect(await at(`${season + 1}-08-31T21:59Z`)).toMatchObject({ isActive: true })
  expect(await at(`${season + 1}-08-31T22:00Z`)).toMatchObject({ isActive: false, status: 'expired' })
})

test('a dossier cancelled later ends the licence, which a file with no state does not revive', async () => {
  await imported(POONA, `${current};Oui;SUITE;Léa;201;Dossier finalisé`)
  const cancelled = [POONA, `${current};Non;SUITE;Léa;201;Dossier annulé`]
  expect(await imported(...cancelled)).toMatchObject([
    { outcome: 'updated', details: [`Licence ${current} : valide → annulée`] },
  ])
  expect(await imported(...cancelled)).toMatchObject([{ outcome: 'skipped', details: ['Dossier annulé'] }])
  await imported('Saison;Nom;Prénom;Licence;ELO simple Classement', `${current};SUITE;Léa;201;D9`)
  expect(await statuses('SUITE')).toEqual({ Léa: 'cancelled' })
  await imported(POONA, `${current};Oui;SUITE;Léa;201;Dossier finalisé`)
  expect(await statuses('SUITE')).toEqual({ Léa: 'valid' })
})

test('a bare number is no licence until the secretary or the roster says so', async () => {
  const federation = await startFederation(club)
  federation.list([licensee('00000302', ['Autre', 'NOM'], '1990-01-01')])
  await admin.call('POST /api/licences/roster/refresh')
  await club.stream.idle()
  await federation.close()
  await imported('Nom;Prénom;Licence', 'SEUL;Nu;301', 'SEUL;Relevé;302')
  expect(await statuses('SEUL')).toEqual({ Nu: 'unconfirmed', Relevé: 'valid' })

  const { id } = (await rowsOf('SEUL')).find(({ firstName }) => firstName === 'Nu')
  const enter = async (version, body) =>
    (await admin.call('PUT /api/members/{id}/licence', { params: { id }, body: { number: '301', version, ...body } }))
      .status
  expect(await enter(1)).toBe('unconfirmed')
  expect(await enter(2, { seasons: [{ season, state: 'valid' }] })).toBe('valid')
  expect(await enter(3, { rankings: { singles: 'D8' } })).toBe('valid')
  expect(await enter(4, { seasons: [{ season, state: '' }] })).toBe('unconfirmed')
})

test('a roster withdraws a licence of its own season, and leaves the one before as it was', () => {
  const stored = new Map([['m', { number: '1', source: 'ffbad', asOf: '2026-10-01', seasons: { 2026: 'valid' } }]])
  const after = (fetchedAt, licensees) => match([], stored, { fetchedAt, licensees }).changes.get('m')?.seasons
  expect(after('2026-11-01', [])).toEqual({ 2026: 'cancelled' })
  expect(after('2027-10-01', [])).toBeUndefined()
  expect(after('2027-10-01', [{ number: '1', isActive: false }])).toEqual({ 2026: 'valid' })
  expect(after('2027-10-01', [{ number: '1', isActive: true }])).toEqual({ 2026: 'valid', 2027: 'valid' })
})

test.each([
  ['poona', true, { 2025: 'valid' }],
  ['manual', true, { 2025: 'valid' }],
  ['ffbad', false, { 2025: 'cancelled' }],
  ['poona', false, undefined],
])('a licence of format 1 from %s, active: %s, gets the season of its date', (source, isActive, seasons) => {
  const licence = { source, asOf: '2026-03-01T10:00:00.000Z' }
  const migrated = withLicenceSeason({ ...licence, isActive })
  expect([migrated, withLicenceSeason(migrated)]).toEqual(Array(2).fill({ ...licence, seasons }))
})

test("a sheet of fees makes no licence valid, and a dossier's state is found under a bare header", async () => {
  await imported('Saison;Nom;Prénom;Licence;Forfait', `${current};FEUILLE;Zoé;901;Jeunes`)
  await imported(
    'Saison;Nom;Prénom;Licence;Statut',
    `${current};FEUILLE;Max;902;Dossier finalisé`,
    `${current};FEUILLE;Eva;903;Dossier en cours`,
    `${current};FEUILLE;Ugo;904;Dossier annulé`,
  )
  expect(await statuses('FEUILLE')).toEqual({ Zoé: 'unconfirmed', Max: 'valid', Eva: 'pending' })
})
