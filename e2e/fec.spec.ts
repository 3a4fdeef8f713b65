import { chooseFec, confirmFec, importFec, lastSeasonsFec, save, tab, total } from './support/books'
import { button, expectSound, field, fill, navigate, signInAt } from './support/screens'
import { expect, test } from './support/test'

test.use({ emptyClub: 'fec' })

test("a new club brings last year's books, undoes them, and brings them again @once", async ({ page, club }) => {
  await signInAt(page, (await club.person({ roles: ['treasurer'] })).email, '/admin/accounting')
  await expect(page.getByRole('link', { name: 'Importez votre FEC' })).toBeVisible()
  const dialog = await chooseFec(page, lastSeasonsFec().replace('4600,00', '4601,00'))
  await expect(dialog.getByRole('alert')).toContainText("Ligne 6 : l'écriture n° 2 n'est pas équilibrée")

  await chooseFec(page, lastSeasonsFec())
  await expect(dialog.getByRole('status')).toContainText(/8 écritures pour une nouvelle période.*Résultat\s: 3\s450,00/)
  await expect(field(dialog, '7561 Adhésions')).toHaveValue('cat_fees')
  await fill(dialog, { '7541 Dons manuels': 'Dons' })
  await expectSound(page, 'fec-preview')
  await confirmFec(page)
  await tab(page, 'Écritures')
  await expect(total(page, 'Résultat')).toHaveText('3 450,00 €')
  await expect(page.getByRole('row', { name: /Adhésions de la rentrée/ })).toContainText('Dons : 100,00 €')
  await expectSound(page, 'fec-entries')

  await button(page, "Annuler l'import").click()
  await button(dialog, 'Retirer ses écritures').click()
  await expect(page.getByText('Aucune écriture pour cette période')).toBeVisible()
  await importFec(page)

  await navigate(page, 'Budget et AG')
  await expect(page.getByRole('region', { name: 'Résultat' })).toContainText('Précédent 3 450,00 €')
  await page.goto('/admin/accounting/accounts')
  await expect(page.getByRole('listitem').filter({ hasText: 'Créances reprises' })).toContainText('300,00 €')
  await expectSound(page, 'fec-accounts')
  await button(page, 'Virement interne').click()
  await fill(dialog, { Depuis: 'Créances reprises', 'Montant (€)': '300' })
  await save(page)
  await expect(page.getByRole('listitem').filter({ hasText: 'Banque' })).toContainText('5 050,00 €')
})
