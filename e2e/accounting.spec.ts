import { png } from '#local/files'
import { downloadBy, JARGON, save, tab, total } from './support/books'
import { button, expectSound, field, fill, signInAt } from './support/screens'
import { expect, test } from './support/test'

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
