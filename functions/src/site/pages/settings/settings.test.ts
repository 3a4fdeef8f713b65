import { expect, test } from 'vitest'
import { png, upload } from '#local/files'
import { createTeam } from '#server/site/articles/fixtures'
import { DEFAULT_SETTINGS } from '#shared/platform/default-settings'
import { imageUrl } from '#shared/platform/file-rules'
import { eyebrow } from '#shared/site/pages/club-texts'
import { testClub } from '#testing/vitest'
import { changeSettings } from './fixtures'

const club = await testClub()
const { admin, visitor } = club
const read = () => admin.call('GET /api/settings')
const save = async (changes) =>
  admin.send('PUT /api/settings', { body: { version: (await read()).version, ...changes } })

test('a new club has the defaults, and a change leaves the other settings alone', async () => {
  expect(await read()).toMatchObject(DEFAULT_SETTINGS)
  await changeSettings(admin, { phone: '03 53 01 00 00', email: 'Contact@Example.org', vatMention: ' ' })
  await changeSettings(admin, { divisions: ['N3', ' N3', 'R1'] })
  expect(await read()).toMatchObject({
    ...DEFAULT_SETTINGS,
    phone: '03 53 01 00 00',
    email: 'contact@example.org',
    vatMention: null,
    divisions: ['N3', 'R1'],
  })
})

test("visitors see a change, and none of the office's settings", async () => {
  await changeSettings(admin, { name: 'Plumes & Cie', treasurerEmail: 'tresor@example.org', paymentTerms: 'IBAN FR00' })
  const shown = await visitor.call('GET /api/public/club')
  expect(shown.name).toBe('Plumes & Cie')
  expect(JSON.stringify(shown)).not.toMatch(/tresor@|IBAN|requireApproval|weeklyTemplate/)
})

test.each([0, 5])('of two edits of one version, one is kept whole (transactions held %i ms)', async (holdMs) => {
  const { version } = await read()
  club.dynamo.faults.holdMs = holdMs
  const answers = await Promise.all(
    ['A', 'B'].map((tagline) => admin.send('PUT /api/settings', { body: { version, tagline } })),
  )
  expect(answers.map(({ body }) => body.code).sort()).toEqual(['stale_version', undefined])
  expect(await read()).toMatchObject(answers.find(({ status }) => status === 200).body)
})

const [session] = DEFAULT_SETTINGS.weeklyTemplate
test.each([
  [{ name: ' ' }, 'name', 'Le nom du club est requis'],
  [{ foundedYear: 99 }, 'foundedYear', "L'année doit être comprise entre 1850 et 2199"],
  [{ treasurerEmail: 'a@b.fr\nBcc: c@d.fr' }, 'treasurerEmail', "Format d'email invalide"],
  [{ siret: '1234' }, 'siret', 'Un SIRET compte 14 chiffres, un SIREN 9'],
  [{ divisions: [] }, 'divisions', 'Au moins une division est requise'],
  [
    { openingHours: [{ weekday: 1, from: '20:00', to: '19:00' }] },
    'openingHours.0.to',
    'La fin doit être postérieure au début',
  ],
  [
    { weeklyTemplate: [{ ...session, capacity: 0 }] },
    'weeklyTemplate.0.capacity',
    "La capacité doit être d'au moins 1",
  ],
  [{ weeklyTemplate: [session, session] }, 'weeklyTemplate', 'Une séance figure deux fois'],
])('%j is refused', async (changes, field, message) => {
  expect((await save(changes)).body.fields).toEqual({ [field]: message })
})

test('the logo is a checked image that anyone can see, until it is removed', async () => {
  expect((await save({ logoUploadId: await upload(admin, 'image', '%PDF-1.7') })).body.fields).toEqual({
    logoUploadId: "Ce fichier n'est pas au format JPEG ou PNG.",
  })
  const { logoId } = (await save({ logoUploadId: await upload(admin, 'image', png()) })).body
  expect(Buffer.from(await (await fetch(club.url + imageUrl(logoId))).arrayBuffer())).toEqual(png())
  expect((await save({ logoId: 'fil_other' })).body.logoId).toBe(logoId)
  expect((await save({ logoUploadId: null })).body.logoId).toBeNull()
})

test('a new club claims no label and no year of foundation', () => {
  expect(DEFAULT_SETTINGS).toMatchObject({ foundedYear: null, labelStars: 0 })
  expect(eyebrow(DEFAULT_SETTINGS)).toBe('Bienvenue sur nos terrains')
})

test('partners keep their logos through an edit, and link to web sites alone', async () => {
  const added = { name: 'Boulangerie', url: 'www.example.org', logoUploadId: await upload(admin, 'image', png()) }
  const { partners } = (await save({ partners: [added] })).body
  expect(partners).toEqual([{ name: 'Boulangerie', url: 'https://www.example.org', logoId: expect.any(String) }])
  expect((await save({ partners: [{ name: 'Mairie' }, ...partners] })).body.partners[1]).toEqual(partners[0])
  for (const wrong of [{ url: 'javascript:alert(1)' }, { logoId: 'fil_other' }])
    expect((await save({ partners: [{ name: 'Mairie', ...wrong }] })).status).toBe(400)
  expect((await save({ colour: 'red;}' })).body.fields).toEqual({ colour: "Une couleur s'écrit comme #1b53a8" })
})

test('teams and keys join the menus at their first use, even two at once, and no edit takes them out', async () => {
  await changeSettings(admin, { divisions: DEFAULT_SETTINGS.divisions })
  const before = await read()
  expect(before).toMatchObject({ hasTeams: false, hasKeyholders: false })

  const { memberId } = await club.person()
  await Promise.all([createTeam(admin), admin.call('PUT /api/keyholders/{memberId}', { params: { memberId } })])
  await createTeam(admin)
  await changeSettings(admin, before)

  const after = { ...before, hasTeams: true, hasKeyholders: true, version: before.version + 3 }
  expect(await read()).toEqual(after)
})
