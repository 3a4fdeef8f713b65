import { readFile } from 'node:fs/promises'
import { png, upload } from '#local/files'
import { createEntry, createPeriod } from '#server/money/accounting/fixtures'
import { pdfText } from '#testing/pdf'
import { button, expectSound, field, fill, signInAt } from './support/screens'
import { expect, test } from './support/test'

const JARGON = /débit|crédit\b|\b[4-7]\d{5}\b/i
const tab = (page, name) => page.getByRole('navigation', { name: 'Comptabilité' }).getByRole('link', { name }).click()
const total = (page, label) => page.locator('.book-totals > div', { hasText: label }).locator('dd')

async function save(page) {
  await button(page.getByRole('dialog'), 'Enregistrer').click()
  await expect(page.getByRole('dialog')).toBeHidden()
}

async function downloadBy(page, name) {
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, name).click()])
  return { name: file.suggestedFilename(), bytes: await readFile(await file.path()) }
}

test('the treasurer reads the season, then records, corrects and deletes an entry', async ({ page }, { project }) => {
  const year = project.name === 'phone' ? 2150 : 2160
  await signInAt(page, 'treasurer@example.org', '/admin/accounting')
  await expect(page.getByRole('table', { name: 'Écritures' })).toBeVisible()
  await expect(page.getByRole('main')).not.toContainText(JARGON)
  await expectSound(page, 'books-entries')
  await page.getByPlaceholder('Rechercher une écriture').fill('filets 79,80')
  await expect(page.getByRole('row', { name: /Deux filets de rechange/ })).toContainText('-79,80')
  await page.getByPlaceholder('Rechercher une écriture').fill('boutique')
  await button(page, /^Reclasser /)
    .first()
    .click()
  await expect(field(page.getByRole('dialog'), 'Catégorie')).toHaveValue('cat_shop_sales')
  for (const [means, account] of [
    ['Espèces', 'cash'],
    ['Virement', 'bank'],
  ]) {
    await fill(page.getByRole('dialog'), { 'Moyen de paiement': means })
    await expect(field(page.getByRole('dialog'), 'Compte')).toHaveValue(account)
  }
  await save(page)
  await tab(page, 'Synthèse')
  await page.getByText('Voir les chiffres').click()
  await expect(page.getByRole('rowheader')).toHaveCount(12)
  await expectSound(page, 'books-report')
  await page.getByRole('link', { name: /^Matériel/ }).click()
  await expect(field(page, 'Filtrer par catégorie')).toHaveValue('cat_equipment')

  await button(page, 'Nouvelle écriture').click()
  const dialog = page.getByRole('dialog')
  await fill(dialog, { Catégorie: 'Volants', 'Moyen de paiement': 'Chèque' })
  await dialog.getByRole('radio', { name: 'Recette' }).check()
  await expect(field(dialog, 'Compte')).toHaveValue('cheques')
  await fill(dialog, { Description: 'Don <b>anonyme</b>', 'Montant (€)': '12,505', Date: `${year}-10-05` })
  await field(dialog, 'Justificatif (facultatif)').setInputFiles({
    name: 'don.png',
    mimeType: 'image/png',
    buffer: png(),
  })
  await button(dialog, 'Enregistrer').click()
  await expect(dialog.getByRole('alert')).toHaveText([
    'La catégorie est requise',
    'Un montant a au plus deux décimales',
  ])
  await expectSound(page, 'books-entry-dialog')
  await button(dialog, /^Créer « /).click()
  await expect(dialog.getByText('Aucune période')).toBeHidden()
  await fill(dialog, { Catégorie: 'Dons', 'Montant (€)': '1 234,50 €' })
  await save(page)

  await field(page, 'Période comptable').selectOption(
    await page
      .getByRole('option', { name: String(year) })
      .first()
      .getAttribute('value'),
  )
  await expect(total(page, 'Recettes')).toHaveText('1 234,50 €')
  expect((await downloadBy(page, 'Justificatif de Don <b>anonyme</b>')).bytes).toEqual(png())
  await button(page, 'Modifier Don <b>anonyme</b>').click()
  await fill(dialog, { 'Montant (€)': '12.5' })
  await save(page)
  await expect(total(page, 'Résultat')).toHaveText('12,50 €')
  await button(page, 'Supprimer Don <b>anonyme</b>').click()
  await button(dialog, 'Supprimer').click()
  await expect(page.getByText('Aucune écriture pour cette période')).toBeVisible()

  await tab(page, 'Périodes')
  await button(page, new RegExp(`^Supprimer .*${year}`)).click()
  await button(dialog, 'Supprimer').click()
  await expect(page.getByRole('option', { name: String(year) })).toHaveCount(0)
  await expect(page).toHaveURL(/periods$/)
  await page.goto('/admin/accounting/exports?period=per_deleted')
  await expect(page.getByText('Veuillez sélectionner une période comptable')).toBeVisible()
})

test('the treasurer sets up accounts and categories, exports a period and closes it', async ({ page, club }, {
  project,
}) => {
  const year = project.name === 'phone' ? 2001 : 2002
  const period = await createPeriod(club.admin, year)
  await createEntry(club.admin, period, { means: 'cash', uploadId: await upload(club.admin, 'receipt', png()) })
  await signInAt(page, 'treasurer@example.org', '/admin/accounting')
  await field(page, 'Période comptable').selectOption(period.id)
  await expect(total(page, 'Recettes')).toHaveText('120,00 €')
  const dialog = page.getByRole('dialog')

  await tab(page, 'Comptes')
  await button(page, 'Nouveau compte').click()
  await fill(dialog, { Nom: `Livret ${year}` })
  await save(page)
  const savings = page.getByRole('listitem').filter({ hasText: `Livret ${year}` })
  await button(savings, 'Solde de départ').click()
  await fill(dialog, { 'Solde (€)': '1000' })
  await save(page)
  await button(page, 'Virement interne').click()
  await fill(dialog, { Vers: `Livret ${year}`, 'Montant (€)': '100' })
  await save(page)
  await expect(savings).toContainText('1 100,00 €')
  await expectSound(page, 'books-accounts')

  await tab(page, 'Catégories')
  await button(page, /Nouvelle catégorie de dépense/).click()
  await fill(dialog, { Nom: 'volants' })
  await button(dialog, 'Enregistrer').click()
  await expect(dialog.getByRole('alert')).toHaveText('« Volants » existe déjà')
  await fill(dialog, { Nom: `Cordages ${year}` })
  await save(page)
  await expect(page.getByRole('main')).not.toContainText(JARGON)
  await page.getByRole('checkbox').check()
  await button(page, `Modifier Cordages ${year}`).click()
  await fill(dialog, { 'Numéro de compte': `60${year}` })
  await dialog.getByRole('checkbox').check()
  await save(page)
  await expect(page.getByRole('listitem').filter({ hasText: `Cordages ${year}` })).toContainText(`Masquée60${year}`)
  await expectSound(page, 'books-categories')

  await tab(page, 'Exports')
  const pdf = await downloadBy(page, 'Exporter en PDF')
  expect(pdf.name).toBe(`comptabilite_Exercice_${year}.pdf`)
  expect(await pdfText(pdf.bytes)).toContain('Total des recettes 120,00 €')
  await button(page, 'Préparer le ZIP').click()
  expect((await downloadBy(page, 'Télécharger le ZIP')).name).toBe(`justificatifs_Exercice_${year}.zip`)
  await button(page, 'Envoyer au trésorier').click()
  const address = /\S+@\S+\w/.exec(await page.getByText("L'email part").innerText())[0]
  expect(
    (await club.mailsTo(address)).findLast(({ subject }) => subject.includes(period.name)).attachments,
  ).toHaveLength(5)
  await expectSound(page, 'books-exports')

  await tab(page, 'Périodes')
  await button(page, 'Nouvelle période').click()
  await fill(dialog, { 'Date de début': `${year}-12-31`, 'Date de fin': `${year + 1}-06-30` })
  await button(dialog, 'Enregistrer').click()
  await expect(dialog.getByRole('alert')).toContainText(`chevauchent la période « Exercice ${year} »`)
  await button(dialog, 'Annuler').click()
  await button(page, `Clôturer Exercice ${year}`).click()
  await expect(dialog).toContainText('Cette action est irréversible.')
  await expectSound(page, 'books-closing')
  await button(dialog, /^Clôturer/).click()
  await expect(page.getByRole('row', { name: new RegExp(`Exercice ${year}`) })).toContainText('Clôturée')
  await tab(page, 'Écritures')
  await expect(page.getByRole('row', { name: /Dépôt en banque/ })).toBeVisible()
  await expect(button(page, /^(Modifier|Supprimer|Nouvelle écriture)/)).toHaveCount(0)
})
