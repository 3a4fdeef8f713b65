import { png, upload } from '#local/files'
import { fileClaim } from '#server/money/claims/fixtures'
import { parisDate } from '#shared/platform/format'
import { button, expectSound, field, fill, signInAt } from './support/screens'
import { expect, test } from './support/test'

const file = (name, buffer) => ({ name, buffer, mimeType: 'image/png' })

test('a member files a claim through bad input and a failed upload, then withdraws it', async ({
  page,
  club,
  hasTouch,
}) => {
  await signInAt(page, (await club.person()).email, '/expenses')
  await expect(page.getByText('Aucune note de frais')).toBeVisible()
  const receipt = field(page, 'Justificatif (facultatif)')

  await button(page, 'Soumettre').click()
  await expect(page.getByRole('alert')).toHaveText([
    'La description est requise',
    'Veuillez entrer un montant valide',
    'La catégorie est requise',
  ])
  await fill(page, { Description: 'Minibus', 'Montant (€)': '12,505', Catégorie: 'Déplacements' })
  await button(page, 'Soumettre').click()
  await expect(page.getByRole('alert')).toHaveText('Un montant a au plus deux décimales')
  await fill(page, { 'Montant (€)': '1 234,50 €' })
  await receipt.setInputFiles(file('gros.png', Buffer.concat([png(), Buffer.alloc(10 * 2 ** 20)])))
  await expect(page.getByRole('alert')).toHaveText('Le fichier est trop volumineux. La taille maximale est de 10MB.')

  const opener = hasTouch ? button(page, 'Prendre une photo') : receipt
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), opener.click()])
  await chooser.setFiles(file('photo.png', png()))
  await page.route(
    (url) => url.origin !== club.url && url.pathname.includes('files'),
    (route) => route.abort(),
    { times: 1 },
  )
  await button(page, 'Soumettre').click()
  await expect(page.getByRole('alert')).toContainText("L'envoi du fichier a échoué")
  await expect(page.getByText('photo.png')).toBeVisible()
  await button(page, 'Soumettre').click()
  await expect(page.getByRole('row').last()).toContainText(/Minibus.*Déplacements.*1\s234,50\s€.*En attente/)
  await expect(field(page, 'Description')).toHaveValue('')
  await expectSound(page, 'claims-mine')

  await button(page, 'Voir Minibus').click()
  await expect(page.getByRole('dialog').locator('img')).toHaveJSProperty('naturalWidth', 64)
  await button(page, 'Fermer').click()
  await button(page, 'Retirer Minibus').click()
  await button(page, 'Retirer').click()
  await expect(page.getByText('Aucune note de frais')).toBeVisible()
})

test('the treasurer approves and reimburses one claim, and rejects another', async ({ page, club }) => {
  const author = await club.person()
  const tag = author.email.split('@')[0]
  await fileClaim(author, { description: `Péage ${tag}`, uploadId: await upload(author, 'receipt', png(90, 120)) })
  await fileClaim(author, { description: `Grip ${tag}` })
  const dialog = page.getByRole('dialog')
  const row = (text) => page.getByRole('row').filter({ hasText: `${text} ${tag}` })

  await signInAt(page, 'treasurer@example.org', '/admin/expenses')
  await expect(row('Péage')).toContainText('En attente')
  await expectSound(page, 'claims-admin')

  await button(page, `Approuver Péage ${tag}`).click()
  await expect(dialog.getByRole('link', { name: 'Ouvrir le justificatif' })).toBeVisible()
  await fill(dialog, { Catégorie: 'Tournois et interclubs', 'Date en comptabilité': '1970-05-05' })
  await button(dialog, 'Approuver').click()
  await expect(dialog.getByRole('link', { name: 'Créer la période comptable' })).toHaveAttribute('href', /periods/)
  await fill(dialog, { 'Date en comptabilité': parisDate(new Date()) })
  await expectSound(page, 'claims-approve')
  await button(dialog, 'Approuver').click()
  await button(page, `Rembourser Péage ${tag}`).click()
  await fill(dialog, { 'Date du remboursement': '1999-01-01' })
  await button(dialog, 'Marquer remboursée').click()
  await expect(dialog.getByRole('alert')).toContainText('Cette date ne peut pas précéder')
  await button(dialog, 'Annuler').click()
  await button(page, `Rembourser Péage ${tag}`).click()
  await button(dialog, 'Marquer remboursée').click()
  await expect(row('Péage')).toContainText(/Tournois et interclubs.*Remboursé/)

  await button(page, `Refuser Grip ${tag}`).click()
  await button(dialog, 'Refuser').click()
  await expect(dialog.getByRole('alert')).toHaveText('Le motif du refus est requis')
  await fill(dialog, { 'Motif du refus': 'Achat personnel' })
  await button(dialog, 'Refuser').click()
  await expect(dialog).toBeHidden()

  await page.getByRole('searchbox').fill(tag)
  await fill(page, { Statut: 'Refusé' })
  await expect(row('Péage')).toBeHidden()
  await button(page, `Voir Grip ${tag}`).click()
  await expect(dialog).toContainText(/Refusée le .* par Thierry Filet.*Motif : Achat personnel/)
  await button(dialog, 'Annuler le refus').click()
  await button(dialog, "Confirmer l'annulation").click()
  await expect(row('Grip')).toBeHidden()
  expect(await club.mailsTo(author.email)).toHaveLength(4)
})
