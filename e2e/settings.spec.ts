import { png } from '#local/files'
import { changeSettings } from '#server/site/pages/settings/fixtures'
import { button, expectSound, field, fill, signInAt } from './support/screens'
import { expect, test } from './support/test'

let before
test.beforeEach(async ({ page, club }) => {
  before = await club.admin.call('GET /api/settings')
  await signInAt(page, club.admin.email, '/admin/settings')
})
test.afterEach(async ({ club }) => {
  await changeSettings(club.admin, { ...before, logoUploadId: null })
  // The next journey reads the public settings from the rewritten page.
  await club.stream.idle()
})

async function open(page, name) {
  await page.getByRole('navigation', { name: 'Sections des paramètres' }).getByRole('link', { name }).click()
  return page.getByRole('region', { name, exact: true })
}

/** 'Annuler' is there for as long as something is unsaved. */
async function save(section) {
  await expect(button(section, 'Annuler')).toBeVisible()
  await button(section, 'Enregistrer').click()
  await expect(button(section, 'Annuler')).toBeHidden()
}

async function expectRefusal(section, messages) {
  await button(section, 'Enregistrer').click()
  await expect(section.getByRole('alert')).toHaveText(messages)
}

test("an admin sets the club's identity, contacts and legal lines", async ({ page, club }) => {
  const identity = await open(page, 'Identité')
  await fill(identity, { 'Nom du club': '', 'Année de fondation': '99' })
  await expectRefusal(identity, ['Le nom du club est requis', "L'année doit être comprise entre 1850 et 2199"])
  await fill(identity, {
    'Nom du club': 'Plumes & Cie',
    'Année de fondation': '',
    "Label de l'école de badminton": '2 étoiles',
  })
  await field(identity, 'Logo').setInputFiles({ name: 'logo.png', mimeType: 'image/png', buffer: png() })
  await expect(identity.getByRole('img')).toBeVisible()

  const contacts = await open(page, 'Contacts')
  await fill(contacts, { 'Email de contact': 'club@', 'Position sur la carte': 'au gymnase' })
  await expectRefusal(contacts, ["Format d'email invalide", /latitude et une longitude/])
  await fill(contacts, { 'Email de contact': 'club@example.org', 'Position sur la carte': '48,5 7,25', Téléphone: '' })
  await save(contacts)
  await expectSound(page, 'settings-contacts')

  await save(await open(page, 'Identité'))
  await expect(page).toHaveTitle('Paramètres du club – Plumes & Cie')
  await expectSound(page, 'settings-identity')

  const legal = await open(page, 'Mentions légales')
  await fill(legal, { 'SIRET ou SIREN': '000 000 000 00000' })
  await save(legal)
  await expectSound(page, 'settings-legal')
  expect(await club.visitor.call('GET /api/public/club')).toMatchObject({
    ...{ foundedYear: null, labelStars: 2, logoId: expect.any(String), siret: '000 000 000 00000' },
    ...{ email: 'club@example.org', phone: null, map: { latitude: 48.5, longitude: 7.25 } },
  })

  await button(await open(page, 'Identité'), "Retirer l'image").click()
  await save(identity)
  expect((await club.visitor.call('GET /api/public/club')).logoId).toBeNull()
})

test('an admin chooses the zone and the region, and the old address of the hours leads to the groups', async ({
  page,
  club,
}) => {
  const holidays = await open(page, 'Vacances')
  await fill(holidays, { 'Zone scolaire': 'Zone C', 'Jours fériés': 'France métropolitaine' })
  await save(holidays)
  await expectSound(page, 'settings-holidays')
  expect(await club.admin.call('GET /api/holidays')).toMatchObject({ schoolZone: 'C', holidayRegion: 'metropole' })

  await page.goto('/admin/settings?section=template')
  await expect(page.getByRole('heading', { name: 'Groupes et horaires' })).toBeVisible()
})

test("another admin's edit is a conflict only within its section", async ({ page, club }) => {
  const divisions = await open(page, 'Divisions')
  await fill(divisions, { 'Divisions proposées': 'Nationale 3\n\nRégional 1' })
  await changeSettings(club.admin, { tagline: 'Autre slogan' })
  await save(divisions)
  await expectSound(page, 'settings-divisions')

  const treasury = await open(page, 'Trésorerie')
  await fill(treasury, { 'Email du trésorier': 'moi@example.org' })
  await changeSettings(club.admin, { treasurerEmail: 'autre@example.org' })
  await expectRefusal(treasury, /Quelqu'un a modifié ces paramètres/)
  await expectSound(page, 'settings-treasury')
  await button(treasury, 'Enregistrer quand même').click()
  await expect(button(treasury, 'Annuler')).toBeHidden()

  const options = await open(page, 'Options')
  await options.getByLabel('Boutique ouverte').click()
  await options.getByLabel('Valider chaque nouveau compte').check()
  await save(options)
  await expectSound(page, 'settings-options')
  expect(await club.admin.call('GET /api/settings')).toMatchObject({
    tagline: 'Autre slogan',
    divisions: ['Nationale 3', 'Régional 1'],
    treasurerEmail: 'moi@example.org',
    shopOpen: !before.shopOpen,
    requireApproval: true,
  })
})
