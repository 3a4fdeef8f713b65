import { readFile } from 'node:fs/promises'
import { createInvoice } from '#server/money/invoices/fixtures'
import { pdfText } from '#testing/pdf'
import { button, expectSound, field, fill, signInAt } from './support/screens'
import { expect, test } from './support/test'

async function downloaded(page, control) {
  const [download] = await Promise.all([page.waitForEvent('download'), control.click()])
  return { name: download.suggestedFilename(), text: await pdfText(await readFile(await download.path())) }
}

test('the treasurer writes, issues, mails, collects and cancels an invoice', async ({ page, club }) => {
  const email = club.newEmail()
  const client = `Mairie ${email.split('@')[0]}`
  const dialog = page.getByRole('dialog')
  const line = (rank) => dialog.getByRole('group', { name: `Ligne ${rank}` })
  const row = page.getByRole('row').filter({ hasText: client })
  const status = row.getByRole('combobox')
  await signInAt(page, 'treasurer@example.org', '/admin/invoices')

  await button(page, 'Nouvelle facture').click()
  await expect(button(dialog, 'Retirer cette ligne')).toBeDisabled()
  await button(dialog, 'Créer la facture').click()
  await expect(dialog.getByRole('alert')).toHaveText([
    'Le nom du client est requis',
    'La catégorie est requise',
    'La description est requise',
    'Veuillez entrer un montant valide',
  ])
  await fill(dialog, { 'Nom du client': client, 'Email du client (facultatif)': email, Date: '2026-10-01' })
  await expect(field(dialog, "Date d'échéance")).toHaveValue('2026-10-31')
  await fill(dialog, { Catégorie: 'Stages et prestations' })
  await fill(line(1), { Description: 'Initiation', Quantité: '3', 'Prix unitaire (€)': '19,90' })
  await button(dialog, 'Ajouter une ligne').click()
  await fill(line(2), { Description: 'Salle', 'Prix unitaire (€)': '1 000 €' })
  await expect(dialog.getByText('Total : 1 059,70 €')).toBeVisible()
  await button(dialog, 'Ajouter une remise').click()
  await expect(field(line(3), 'Prix unitaire (€)')).toHaveValue('-')
  await fill(line(3), { Quantité: '1,5', 'Prix unitaire (€)': '-10' })
  await expect(dialog.getByText('Total : 1 044,70 €')).toBeVisible()
  await expectSound(page, 'invoice-dialog')
  await button(dialog, 'Créer la facture').click()

  await button(row, /^Modifier/).click()
  await expect(field(line(3), 'Quantité')).toHaveValue('1,5')
  await button(line(3), 'Retirer cette ligne').click()
  await button(line(2), 'Retirer cette ligne').click()
  await button(dialog, 'Enregistrer').click()
  await expect(row.getByRole('cell', { name: /^(Total )?59,70/ })).toBeVisible()

  await status.selectOption('Émise')
  await expect(dialog.getByRole('status')).toContainText('Celle du client manque')
  await expectSound(page, 'invoice-issue')
  await button(dialog, 'Émettre').click()
  await expect(status.locator('option:checked')).toHaveText('Émise')
  await button(dialog, 'Envoyer').click()
  await expect(status.locator('option:checked')).toHaveText('Envoyée')
  await expect(button(row, /^Renvoyer au client/)).toBeVisible()
  await expect(dialog).toBeHidden()
  const pdf = await downloaded(page, button(row, /^Télécharger la facture/))
  expect(pdf.name).toMatch(/^facture_\d{8}-\d{3}\.pdf$/)
  expect(pdf.text).toContain('Total à payer : 59,70 €')
  expect((await club.mailsTo(email))[0].attachments[0].filename).toBe(pdf.name)

  await status.selectOption('Payée')
  await fill(dialog, { 'Moyen de paiement': 'Chèque' })
  await button(dialog, 'Marquer payée').click()
  await expect(dialog).toBeHidden()
  await status.selectOption('Annulée')
  await fill(dialog, { 'Motif (facultatif)': 'Gymnase fermé' })
  await field(dialog, "Préparer ensuite l'email au client").uncheck()
  await field(dialog, 'Chèque rendu, non déposé').check()
  await expectSound(page, 'invoice-cancel')
  await button(dialog, "Émettre l'avoir").click()
  await expect(dialog).toBeHidden()
  await expect(status).toBeDisabled()
  expect((await downloaded(page, button(row, /^Télécharger l'avoir/))).text).toMatch(/Gymnase fermé.*Chèque rendu le/)
  await expectSound(page, 'invoices')

  await button(row, /^Dupliquer/).click()
  await button(dialog, 'Créer la facture').click()
  await expect(row).toHaveCount(2)
})

test('a failed download can be retried, and a draft found and deleted', async ({ page, club }) => {
  const { clientName } = await createInvoice(club.admin, { clientName: `Comité ${club.newEmail()}` })
  await signInAt(page, 'treasurer@example.org', '/admin/invoices')
  await page.getByRole('searchbox').fill(clientName)
  await fill(page, { Statut: 'Brouillon', Catégorie: 'Stages et prestations' })
  await expect(page.getByText('1 résultat')).toBeVisible()

  await page.route('**/pdf', (route) => route.abort(), { times: 1 })
  await button(page, /^Télécharger le brouillon/).click()
  await expect(page.getByRole('alert')).toContainText('Une erreur est survenue lors du téléchargement de la facture')
  expect((await downloaded(page, button(page, 'Réessayer'))).text).toContain('Brouillon')

  await button(page, /^Supprimer le brouillon/).click()
  await button(page, 'Supprimer').click()
  await expect(page.getByText('Aucun résultat')).toBeVisible()
})
