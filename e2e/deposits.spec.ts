import { readFile } from 'node:fs/promises'
import { readBooks } from '#server/money/accounting/fixtures'
import { receiveCheque } from '#server/money/bank/cheques/fixtures'
import { approvedClaim, giveIban, IBANS } from '#server/money/claims/transfers/fixtures'
import { createInvoice, moveInvoice } from '#server/money/invoices/fixtures'
import { pdfText } from '#testing/pdf'
import { button, expectSound, field, fill, signInAt } from './support/screens'
import { expect, test } from './support/test'

async function downloadBy(page, name) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()])
  return readFile(await download.path())
}

test('the treasurer banks a cheque that closing points out, then notes that it bounced @once', async ({
  page,
  club,
}) => {
  const client = `Comité ${club.newEmail().split('@')[0]}`
  const invoice = await createInvoice(club.admin, { clientName: client })
  await moveInvoice(club.admin, invoice, 'paid', { means: 'cheque' })
  const { period } = await readBooks(club.admin)
  const dialog = page.getByRole('dialog')

  await signInAt(page, 'treasurer@example.org', '/admin/accounting/periods')
  await button(page, `Clôturer ${period.name}`).click()
  await expect(dialog).toContainText('à remettre en banque')
  await expectSound(page, 'closing-loose-ends')
  await dialog.getByRole('link', { name: 'Modifier ses dates' }).click()
  await expect(field(dialog, 'Date de fin')).toHaveValue(period.endDate)
  await page.goBack()
  await dialog.getByRole('link', { name: 'Voir les chèques' }).click()

  await expect(button(page, 'Créer le bordereau')).toBeDisabled()
  await page.getByRole('searchbox').first().fill(client)
  await button(page, `Modifier le chèque ${client}`).click()
  await fill(dialog, { 'Banque du chèque': 'Banque du Filet', 'N° du chèque': '0098765' })
  await button(dialog, 'Enregistrer').click()
  await page.getByRole('checkbox', { name: client }).check()
  await page.getByRole('searchbox').first().clear()
  await expectSound(page, 'cheques-waiting')
  await button(page, 'Créer le bordereau').click()
  await fill(dialog, { 'Date de la remise': '1999-01-01' })
  await button(dialog, 'Valider la remise').click()
  await expect(dialog.getByRole('alert')).toContainText('La remise ne peut pas précéder')
  await button(dialog, 'Annuler').click()
  await button(page, 'Créer le bordereau').click()
  await button(dialog, 'Valider la remise').click()
  expect(await pdfText(await downloadBy(page, 'Télécharger le bordereau'))).toContain(
    `${client} Banque du Filet 0098765 59,70 €`,
  )
  await button(dialog, 'Fermer').click()
  await expect(page.getByRole('checkbox', { name: client })).toBeHidden()

  await page.getByRole('link', { name: 'Bordereaux' }).click()
  await page.getByPlaceholder('Rechercher un émetteur').fill(client)
  await expect(page.getByText('1 résultat')).toBeVisible()
  await button(page, /^Ouvrir REM-/).click()
  await expectSound(page, 'cheques-slip')
  await button(dialog, `Noter un rejet : ${client}`).click()
  await button(dialog, 'Noter le rejet').click()
  await expect(dialog).toContainText('Rejeté le')
  await button(dialog, 'Fermer').click()
  await expect(page.getByRole('table')).toContainText('1 impayé')
  await expectSound(page, 'cheques-slips')
  expect((await club.admin.call('GET /api/invoices/{id}', { params: invoice })).status).toBe('sent')
})

test('a member gives an IBAN, and the treasurer reimburses them with a SEPA file @once', async ({ page, club }) => {
  const lastName = club.newEmail().split('@')[0]
  const [member, dialog] = [await club.person({ firstName: 'Zoé', lastName }), page.getByRole('dialog')]
  await approvedClaim(club.admin, member)

  await signInAt(page, member.email, '/expenses')
  await button(page, 'Ajouter mon IBAN').click()
  await fill(dialog, { 'Titulaire du compte': 'Zoé Cœur', IBAN: IBANS.member.replace('999', '989') })
  await button(dialog, 'Enregistrer').click()
  await expect(dialog.getByRole('alert')).toContainText('faute de frappe')
  await fill(dialog, { IBAN: IBANS.member.toLowerCase() })
  await button(dialog, 'Enregistrer').click()
  await expect(button(page, "Modifier l'IBAN")).toBeVisible()
  await expectSound(page, 'transfers-my-iban')

  await page.evaluate(() => sessionStorage.clear())
  await signInAt(page, 'treasurer@example.org', '/admin/transfers')
  await button(page, "Modifier l'IBAN : Banque").click()
  await fill(dialog, { 'BIC (facultatif)': 'plum fr pp' })
  await button(dialog, 'Enregistrer').click()
  await page.getByRole('checkbox', { name: `Zoé ${lastName}` }).check()
  await expectSound(page, 'transfers-payable')
  await button(page, 'Préparer les virements').click()
  await button(dialog, 'Créer le fichier').click()
  expect(String(await downloadBy(page, 'Télécharger le fichier SEPA'))).toMatch(
    /<BICFI>PLUMFRPP<.*42\.00.*<Nm>Zoe Coeur</,
  )
  expect(String(await downloadBy(page, /^Ancien format/))).toContain('<BIC>PLUMFRPP<')
  await expectSound(page, 'transfers-file')
  await button(dialog, 'La banque a payé').click()
  await expectSound(page, 'transfers-confirm')
  await button(dialog, 'Confirmer le paiement').click()
  await expect(dialog.getByRole('listitem')).toContainText('Payé')
  expect((await member.call('GET /api/me/claims', { query: {} })).items[0].status).toBe('reimbursed')
})

test('a slip takes only the cheques that the search shows @once', async ({ page, club }) => {
  const tag = club.newEmail().split('@')[0]
  await receiveCheque(club.admin, { drawer: `${tag} Amorti` }, 10_00)
  await receiveCheque(club.admin, { drawer: `${tag} Smash` }, 20_00)
  const [search, bar] = [page.getByRole('searchbox').first(), page.locator('.ticked-bar')]

  await signInAt(page, 'treasurer@example.org', '/admin/cheques')
  await search.fill(`${tag} Amorti`)
  await expect(page.getByRole('checkbox', { name: `${tag} Smash` })).toBeHidden()
  await button(page, 'Tout cocher').click()
  await search.fill(tag)
  await expect(page.getByRole('checkbox', { name: `${tag} Smash` })).not.toBeChecked()
  await button(page, 'Tout cocher').click()
  await expect(bar).toContainText(/2 chèques, 30,00/)

  await search.fill(`${tag} Smash`)
  await expect(bar).toContainText(/1 chèque, 20,00.*1 ligne cochée est masquée/)
  await expectSound(page, 'cheques-hidden-ticks')
  await button(page, 'Créer le bordereau').click()
  await button(page, 'Valider la remise').click()
  await expect(page.getByRole('dialog')).toContainText(/inscrite en comptabilité\s: 1 chèque, 20,00/)
})

test('a changed IBAN holds a file back, and a refused transfer says so and comes back unticked @once', async ({
  page,
  club,
}) => {
  const lastName = club.newEmail().split('@')[0]
  const [member, dialog] = [await club.person({ firstName: 'Léa', lastName }), page.getByRole('dialog')]
  await giveIban(member)
  for (const description of ['Péage', 'Grip']) await approvedClaim(club.admin, member, { description })
  const ticks = page.getByRole('checkbox', { name: `Léa ${lastName}` })
  const lastFile = page.getByRole('table', { name: 'Fichiers de virements' }).locator('tbody tr').first()
  async function prepare() {
    for (const index of [0, 1]) await ticks.nth(index).check()
    await button(page, 'Préparer les virements').click()
    await button(dialog, 'Créer le fichier').click()
    await expect(button(dialog, 'Télécharger le fichier SEPA')).toBeVisible()
  }

  await signInAt(page, 'treasurer@example.org', '/admin/transfers')
  await prepare()
  await giveIban(member, 'Léa', IBANS.other)
  await page.reload()
  await expect(dialog).toContainText("L'IBAN d'un membre a changé")
  await expect(button(dialog, 'Télécharger le fichier SEPA')).toBeHidden()
  await expectSound(page, 'transfers-outdated')
  await button(dialog, 'Annuler le fichier').click()
  await button(dialog, "Confirmer l'annulation").click()
  await expect(dialog).toContainText('Non effectué')
  await button(dialog, 'Fermer').click()

  await prepare()
  await button(dialog, 'La banque a payé').click()
  await dialog.getByRole('checkbox', { name: 'Grip' }).check()
  await button(dialog, 'Confirmer le paiement').click()
  await expect(dialog.getByRole('listitem')).toHaveText([/Péage.*Payé/, /Grip.*Refusé par la banque/])
  await expectSound(page, 'transfers-refused')
  await button(dialog, 'Fermer').click()
  await expect(lastFile).toContainText('Payé en partie')
  await expect(ticks).not.toBeChecked()
  await expect(page.getByText('Refusé dans VIR-')).toBeVisible()
  await expectSound(page, 'transfers-refused-payable')

  await button(lastFile, /^Ouvrir/).click()
  await button(dialog, /^Noter un refus/).click()
  await button(dialog, 'Noter le refus').click()
  await expect(dialog.getByText('Refusé par la banque')).toHaveCount(2)
  await button(dialog, 'Fermer').click()
  await expect(lastFile).toContainText('Refusé')

  await page.evaluate(() => sessionStorage.clear())
  await signInAt(page, member.email, '/expenses')
  await expect(page.getByText('Virement refusé')).toHaveCount(2)
})
