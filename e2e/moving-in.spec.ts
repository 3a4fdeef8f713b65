import { formatDate, parisDate } from '#shared/platform/format'
import { importFec } from './support/books'
import { button, expectSound, field, navigate, signInAt } from './support/screens'
import { expect, test } from './support/test'

test.use({ emptyClub: 'moving in' })

/** 100 families of a parent and two children, and one refunded order. */
function helloAssoExport() {
  const today = formatDate(parisDate(new Date()))
  const year = new Date().getFullYear()
  const order = (family, firstName, age, state = 'Validé') =>
    [
      `${today} 00:00;${state}`,
      `Fictif ${family};${firstName};03/04/${year - age}`,
      `Fictif ${family};Anne;famille${family}@example.org`,
      `Carte bancaire;${age < 18 ? 'Jeune;95,00' : 'Adulte;120,00'}`,
    ].join(';')
  const lines = [
    'Date de la commande;Statut de la commande;Nom adhérent;Prénom adhérent;Date de naissance;Nom payeur;Prénom payeur;Email payeur;Moyen de paiement;Tarif;Montant tarif',
    ...Array.from({ length: 100 }, (_, n) => [order(n, 'Anne', 40), order(n, 'Zoé', 12), order(n, 'Max', 9)]).flat(),
    order(100, 'Anne', 40, 'Remboursé'),
  ]
  return { name: 'export-adhesions.csv', mimeType: 'text/csv', buffer: Buffer.from(lines.join('\r\n')) }
}

test('an empty club moves in with 300 enrolled members and last year’s books @once', async ({ page, club }) => {
  test.slow()
  await signInAt(page, club.admin.email, '/admin/import')
  await field(page, 'Fichier des membres').setInputFiles(helloAssoExport())
  await expect(page.getByRole('main')).toContainText('Export HelloAsso des adhésions')
  await page.getByRole('checkbox', { name: /Enregistrer aussi leurs adhésions/ }).check()
  const enrolment = page.getByRole('region', { name: 'Adhésions' })
  await expect(enrolment).toContainText('300 personnes resteront sans adhésion')
  await button(page, /Créer « Jeune » à 95,00/).click()
  await expect(enrolment).toContainText('200 cotisations')
  await expectSound(page, 'moving-in-plans')
  await button(page, /Créer « Adulte » à 120,00/).click()
  await expect(enrolment).toContainText(/300 cotisations31\s000,00.*Reste dû0,00/)
  await button(page, 'Importer 300 membres et 300 adhésions').click()
  await expect(page.getByRole('region', { name: 'Dernier import' })).toContainText(
    /300 nouveaux.*1 ligne ignorée.*300 adhésions enregistrées.*31\s000,00/,
    { timeout: 120_000 },
  )
  await expectSound(page, 'moving-in-done')

  await field(page, 'Fichier des membres').setInputFiles(helloAssoExport())
  await page.getByRole('checkbox', { name: /Enregistrer aussi leurs adhésions/ }).check()
  await expect(page.getByRole('main')).toContainText(/300 adhésions existent déjà.*ne modifie aucun membre/)

  await page.goto('/admin/memberships?q=Fictif+99')
  await expect(page.getByRole('row', { name: /Fictif 99/ })).toHaveText([/Anne.*Réglée/, /Max.*Réglée/, /Zoé.*Réglée/])

  await importFec(page)
  await navigate(page, 'Budget et AG')
  await expect(page.getByRole('region', { name: 'Résultat' })).toContainText('Précédent 3 450,00 €')
})
