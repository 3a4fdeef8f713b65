import { readFile } from 'node:fs/promises'
import { createEntry, createPeriod } from '#server/money/accounting/fixtures'
import { pdfText } from '#testing/pdf'
import { button, expectSound, field, fill, signInAt } from './support/screens'
import { expect, test } from './support/test'

test("a treasurer plans next year's budget and prints the assembly's report @once", async ({ page, club }) => {
  const [period, next] = [await createPeriod(club.admin), await createPeriod(club.admin)]
  const entries = [
    await createEntry(club.admin, period, { amountCents: 1200_00 }),
    await createEntry(club.admin, period, { type: 'expense', amountCents: 300_00 }),
  ]

  await signInAt(page, 'treasurer@example.org', '/admin/assembly')
  await expect(page.getByRole('region', { name: 'Recettes' })).toContainText(/Cotisations.*Budget.*Précédent/)
  await expectSound(page, 'assembly')

  await fill(page, { 'Période comptable': period.name })
  await expect(page.getByRole('region', { name: 'Résultat' })).toContainText('900,00 €')
  await page.getByRole('link', { name: 'saisissez celui de la période suivante' }).click()
  await expect(page.getByRole('region', { name: 'Résultat' })).toContainText('Précédent 900,00 €')
  await button(page, 'Saisir le budget').click()
  const dialog = page.getByRole('dialog')
  await fill(dialog, { 'Cotisations (€)': '1 500', 'Volants (€)': 'douze' })
  await button(dialog, 'Compléter avec le réalisé précédent').click()
  await expect(field(dialog, 'Matériel (€)')).toHaveValue('300,00')
  await expectSound(page, 'assembly-budget')
  await button(dialog, 'Enregistrer').click()
  await expect(dialog.getByRole('alert')).toHaveText('Veuillez entrer un montant valide')
  await fill(dialog, { 'Volants (€)': '450,5' })
  await expect(dialog.getByRole('status')).toHaveText('Résultat prévu 749,50 €')
  await button(dialog, 'Enregistrer').click()
  await expect(page.getByRole('region', { name: 'Résultat' })).toContainText('Budget 749,50 €')

  await fill(page, { 'Période comptable': period.name })
  await expect(button(page, 'Saisir le budget')).toBeVisible()
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, 'Télécharger le PDF').click()])
  expect(file.suggestedFilename()).toBe(`assemblee_generale_${period.name.replace(' ', '_')}.pdf`)
  expect(await pdfText(await readFile(await file.path()))).toMatch(
    RegExp(`Résultat \\+900,00 €.*Budget prévisionnel : ${next.name}.*Recettes moins dépenses 900,00 € 749,50 €`),
  )

  // The dates proposed for a new period follow the latest one.
  for (const { id } of entries) await club.admin.call('DELETE /api/accounting/entries/{id}', { params: { id } })
  for (const { id } of [next, period]) await club.admin.call('DELETE /api/accounting/periods/{id}', { params: { id } })
})
