import iconv from 'iconv-lite'
import { button, expectSound, field, fill, signInAt } from './support/screens'
import { expect, test } from './support/test'

const csv = (name: string, lines: string[]) => ({
  name,
  mimeType: 'text/csv',
  buffer: iconv.encode(lines.join('\r\n'), 'windows-1252'),
})

test(
  'a 300-row Windows-1252 file imports in three clicks, and again changes nothing',
  { tag: '@once' },
  async ({ page, club }) => {
    const file = csv('adhérents.csv', [
      'Adhérents 2026-2027',
      '',
      'NOM;Prénom;Né(e) le;Courriel;N° licence',
      ...Array.from({ length: 300 }, (_, n) => `Zœuf ${n};Zoé;3/4/1994;zoeuf${n >> 1}@example.org;${7_300_000 + n}`),
    ])
    await signInAt(page, 'admin@example.org', '/admin/users')
    await page.getByRole('link', { name: 'Importer', exact: true }).click()
    const chooser = page.waitForEvent('filechooser')
    await field(page, 'Fichier des membres').click()
    await (await chooser).setFiles(file)
    await expect(page.getByRole('main')).toContainText(
      'CSV en Windows-1252, séparé par des points-virgules, en-têtes à la ligne 3',
    )
    await button(page, 'Importer 300 membres').click()
    await expect(page.getByRole('region', { name: 'Dernier import' })).toContainText(/Import terminé.*300 nouveaux/, {
      timeout: 30_000,
    })
    await expectSound(page, 'import-done')
    expect(await club.mailsTo('zoeuf0@example.org')).toEqual([])

    await field(page, 'Fichier des membres').setInputFiles(file)
    await expect(page.getByRole('region', { name: 'Aperçu' })).toContainText(/300 inchangés.*ne modifie aucun membre/)
    await page.goto('/admin/licences?q=07300299')
    await expect(page.getByRole('main')).toContainText(/Zœuf 299 Zoé.*03\/04\/1994/)
  },
)

test('a secretary sets the order of one name column, and mends a row in the preview @once', async ({ page }) => {
  await signInAt(page, 'secretary@example.org', '/admin/import')
  await field(page, 'Fichier des membres').setInputFiles(
    csv('formulaire.csv', [
      'Nom complet;Votre code postal;Pays',
      'Zoé Ordre-Essai;1227;Suisse',
      'Jean Marie Ordre-Essai;6000;',
    ]),
  )
  await expect(page.getByRole('row', { name: /Zoé/ })).toContainText("indiquez l'ordre du nom et du prénom")
  await fill(page, { 'Ordre du nom et du prénom': 'Le prénom, puis le nom' })
  await expect(button(page, 'Importer 1 membre')).toBeVisible()
  await expectSound(page, 'import-names')
  await button(page, 'Corriger la ligne 3').click()
  const dialog = page.getByRole('dialog')
  await expect(field(dialog, 'Nom')).toHaveValue('Marie Ordre-Essai')
  await fill(dialog, { Nom: 'Ordre-Essai', Prénom: 'Jean Marie' })
  await expectSound(page, 'import-mend')
  await button(dialog, 'Valider la ligne').click()
  await button(page, 'Importer 2 membres').click()
  await expect(page.getByRole('region', { name: 'Dernier import' })).toContainText(/Import terminé.*2 nouveaux/)

  await page.goto('/admin/users?q=Ordre-Essai')
  await expect(page.getByRole('row', { name: /Jean Marie/ })).toBeVisible()
  await page
    .getByRole('row', { name: /Zoé/ })
    .getByRole('button', { name: /Modifier/ })
    .click()
  await expect(field(dialog, 'Code postal')).toHaveValue('1227')
  await expect(field(dialog, 'Pays')).toHaveValue('Suisse')
})

test('an admin undoes the memberships of an import @once', async ({ page }) => {
  await signInAt(page, 'admin@example.org', '/admin/import')
  await field(page, 'Fichier des membres').setInputFiles(
    csv('cotisations.csv', ['Nom;Prénom;Formule;Payé', 'Annule-Essai;Zoé;Jeunes;40']),
  )
  await page.getByRole('checkbox', { name: /Enregistrer aussi leurs adhésions/ }).check()
  await fill(page, { 'Sommes déjà payées': 'À saisir en comptabilité' })
  await expect(page.getByRole('region', { name: 'Adhésions' })).toContainText(
    /saisi en comptabilité40,00.*Reste dû45,00/,
  )
  await button(page, 'Importer 1 membre et 1 adhésion').click()
  await button(page, 'Annuler ces adhésions').click()
  await expectSound(page, 'import-undo')
  await button(page.getByRole('dialog'), 'Annuler les adhésions').click()
  await expect(page.getByRole('region', { name: 'Dernier import' })).toContainText('1 adhésion annulée')
})

test('an admin corrects a column, reads the refusals, and invites a family @once', async ({ page, club }) => {
  const [name, email] = ['Tableur-Essai', club.newEmail()]
  await signInAt(page, 'admin@example.org', '/admin/import')
  await expect(page.getByText('Choisir un fichier, ou le déposer ici')).toBeVisible()
  await expectSound(page, 'import-start')
  await field(page, 'Fichier des membres').setInputFiles(csv('liste.pdf', ['%PDF-1.7']))
  await expect(page.getByRole('alert')).toContainText("Ce fichier n'est pas un tableau")

  await field(page, 'Fichier des membres').setInputFiles(
    csv('jeunes.csv', [
      'Nom;Petit nom;Naissance;Mail;Portable;Maillot',
      `${name};Léon;03/04/2014;${email};639980001;S`,
      `${name};Inès;05/06/16;${email};voir mère;XS`,
      `${name};Anaïs;31/02/2014;;;M`,
    ]),
  )
  await expect(page.getByText('Aucune colonne « Prénom »')).toBeVisible()
  await expect(page.getByText('Léon · Inès · Anaïs')).toBeVisible()
  await fill(page, { 'Colonne « Petit nom »': 'Prénom' })
  await expect(page.getByRole('row', { name: /Anaïs/ })).toContainText(/4.*Refusé.*« 31\/02\/2014 » n'est pas une date/)
  await expect(page.getByRole('row', { name: /Inès/ })).toContainText("« voir mère » n'est pas un numéro de téléphone")
  await expectSound(page, 'import-preview')

  // What was approved no longer holds.
  await club.admin.call('POST /api/members', { body: { firstName: 'Léon', lastName: name, birthDate: '2014-04-03' } })
  await page.getByRole('checkbox', { name: /Inviter.*1 email/ }).check()
  await button(page, 'Importer 2 membres').click()
  await expect(page.getByRole('alert')).toContainText("Des membres ont changé depuis l'aperçu")
  await expect(page.getByRole('row', { name: /Léon/ })).toContainText(/Mis à jour.*Téléphone : 0639980001/)
  await button(page, 'Importer 2 membres').click()
  await expect(page.getByRole('region', { name: 'Dernier import' })).toContainText('1 invitation envoyée')
  expect(await club.mailsTo(email)).toHaveLength(1)

  await page.getByRole('link', { name: 'Enregistrer leurs adhésions' }).click()
  const dialog = page.getByRole('dialog')
  await fill(dialog, { Forfait: 'Jeunes, 85,00\u00a0€', Groupe: 'Jeunes', 'Rechercher un membre': name })
  await dialog.getByLabel('Déjà réglées').check()
  await button(dialog, 'Tout cocher').click()
  await fill(dialog, { 'Rechercher un membre': `${name} Inès` })
  await expect(button(dialog, 'Enregistrer 1 adhésion')).toBeVisible()
  await expect(dialog).toContainText('1 ligne cochée est masquée')
  await expectSound(page, 'memberships-batch')
  await fill(dialog, { 'Rechercher un membre': name })
  await button(dialog, 'Enregistrer 2 adhésions').click()
  await expect(dialog).toBeHidden()
  await page.getByRole('searchbox').fill(name)
  await expect(page.getByRole('row', { name })).toHaveText([/Inès.*Réglée/, /Léon.*Réglée/])
})
