import { png, upload } from '#local/files'
import { asInFormat1, closePeriod, createEntry, createPeriod } from '#server/money/accounting/fixtures'
import { pdfText } from '#testing/pdf'
import { downloadBy, JARGON, save, tab, total } from './support/books'
import { button, expectSound, field, fill, signInAt } from './support/screens'
import { expect, test } from './support/test'

test.use({ emptyClub: 'closing' })

test('the treasurer sets up accounts and categories, exports a period and closes it', async ({ page, club }) => {
  const year = 2001
  const period = await createPeriod(club.admin, year)
  await createEntry(club.admin, period, { means: 'cash', uploadId: await upload(club.admin, 'receipt', png()) })
  await signInAt(page, (await club.person({ roles: ['treasurer'] })).email, '/admin/accounting')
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
  await expect(button(page, /^Clôturer /)).toHaveCount(1)
  await button(page, `Clôturer Exercice ${year}`).click()
  await expect(dialog).toContainText('Cette action est irréversible.')
  await expectSound(page, 'books-closing')
  await button(dialog, /^Clôturer/).click()
  await expect(page.getByRole('row', { name: new RegExp(`Exercice ${year}`) })).toContainText('Clôturée')
  await tab(page, 'Écritures')
  await expect(page.getByRole('row', { name: /Dépôt en banque/ })).toBeVisible()
  await expect(button(page, /^(Modifier|Supprimer|Nouvelle écriture)/)).toHaveCount(0)
})

test('a period left behind a closed one is closed from its notice, and reaches today @once', async ({ page, club }) => {
  await closePeriod(club.admin, await createPeriod(club.admin, 2005))
  await club.stream.idle()
  await asInFormat1(async () => createEntry(club.admin, await createPeriod(club.admin, 2004)))
  await signInAt(page, club.admin.email, '/admin/accounting')
  await expectSound(page, 'books-behind')
  await page.getByRole('link', { name: 'Clôturer « Exercice 2004 »' }).click()
  await button(page.getByRole('dialog'), /^Clôturer/).click()
  await expect(page.getByText('Le report de cette période reprend')).toContainText('Banque +120,00 €')
})
