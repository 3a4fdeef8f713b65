import { createEvent } from '#server/life/events/fixtures'
import { refile } from '#server/money/accounting/fixtures'
import { giftDesk, recordGift } from '#server/money/donations/fixtures'
import { connectClub } from '#server/money/online/fixtures'
import { changeSettings } from '#server/site/pages/settings/fixtures'
import { pdfText } from '#testing/pdf'
import { button, expectSound, field, fill, signInAt } from './support/screens'
import { expect, test } from './support/test'

test.use({ emptyClub: 'gifts' })

test('a club takes gifts, online and in kilometres, and its donors get their receipts', async ({ page, club }) => {
  const { admin } = club
  const [dialog, main] = [page.getByRole('dialog'), page.getByRole('main')]
  const signOut = () => page.evaluate(() => [localStorage, sessionStorage].map((storage) => storage.clear()))
  const confirm = async (name) => {
    await button(dialog, name).click()
    await expect(dialog).toBeHidden()
  }
  const driver = await club.person({ firstName: 'Zoé', lastName: 'Drive' })
  await changeSettings(admin, { address: '1 allée du Filet', registerReference: 'RNA W000000000' })

  await signInAt(page, admin.email, '/admin/settings?section=options')
  await expect(page.getByLabel('Dons en ligne')).toHaveAccessibleDescription(/connectez d'abord HelloAsso/)
  await expectSound(page, 'gifts-not-connected')
  await connectClub(admin)
  await page.reload()
  await expect(page.getByLabel('Dons en ligne')).toHaveAccessibleDescription(/Ajoute « Faire un don »/)

  await page.goto('/admin/expenses')
  await button(page, 'Frais kilométriques').click()
  await expect(page.getByRole('link', { name: 'Dons', exact: true, includeHidden: true })).toHaveCount(0)
  await field(dialog, 'Au barème fiscal').check()
  await expectSound(page, 'gifts-mileage')
  await confirm('Enregistrer')
  await page.goto('/admin/assembly')
  await expect(button(page, 'Saisir le budget')).toBeVisible()
  await expect(main).not.toContainText('Demande de subvention')
  await page.goto(`/admin/events/${(await createEvent(admin)).id}`)
  await expect(button(page, 'Imprimer')).toBeVisible()
  await expect(main).not.toContainText('bénévoles')
  await changeSettings(admin, { giftsEnabled: true, giftsOnline: true })
  await club.stream.idle()

  await signOut()
  await page.goto('/')
  await page.getByRole('link', { name: 'Faire un don' }).click()
  await expect(page.locator('a[href="/teams"]')).toHaveCount(0)
  await fill(page, {
    'Montant (€)': '30',
    'Prénom et nom': 'Odile Amorti',
    'Adresse postale': '4 rue du Lob',
    Email: club.newEmail(),
  })
  await expectSound(page, 'gifts-visitor')
  await button(page, 'Donner par carte').click()
  await page.getByRole('button', { name: /^Payer/ }).click()
  await expect(main).toContainText('Merci, votre paiement est enregistré')

  await signInAt(page, driver.email, '/expenses')
  await field(page, 'Un trajet en voiture').check()
  // This club has no team and no key holder.
  await expect(page.locator('a[href="/my-teams"], a[href="/openings"]')).toHaveCount(0)
  await fill(page, { Description: 'Jeunes conduits à Fondcourt', 'Kilomètres, aller et retour': '100' })
  await expect(main).toContainText(/63,60\s€.*Les déplacements d'un joueur/)
  await page.getByLabel('En faire don').check()
  await fill(page, { 'Adresse pour le reçu fiscal': '2 rue du Drive' })
  await expectSound(page, 'gifts-journey')
  await button(page, 'Soumettre').click()
  await expect(page.getByRole('row').last()).toContainText('Proposé en don')

  await signOut()
  await signInAt(page, admin.email, '/admin/expenses')
  await button(page, 'Approuver Jeunes conduits à Fondcourt').click()
  await expectSound(page, 'gifts-approval')
  await confirm('Approuver')
  await expect(main).toContainText(/63,60\s€ laissés en don/)
  await page.getByRole('link', { name: 'Dons', exact: true }).click()
  await button(page, 'Nouveau don').click()
  await fill(dialog, { 'Prénom et nom': 'zoe dri', 'Adresse postale': '2 rue du Drive', 'Montant (€)': '20' })
  await button(dialog, 'Rattacher à Zoé Drive').click()
  await expectSound(page, 'gifts-new')
  await confirm('Enregistrer')
  await button(page, 'Voir le don de Odile Amorti').click()
  await expectSound(page, 'gifts-details')
  await button(dialog, 'Corriger').click()
  await fill(dialog, { 'Adresse postale': '5 rue du Lob' })
  await confirm('Enregistrer')
  await button(page, 'Réglage des reçus').click()
  await page.getByLabel('Le club déclare').check()
  await fill(dialog, { Signataire: 'Alice Smash, présidente' })
  await expectSound(page, 'gifts-declaration')
  await confirm('Enregistrer')
  await button(page, /^Émettre les reçus de/).click()
  await confirm('Émettre')
  await expect(main).toContainText(/2 reçus, pour 113,60\s€/)
  await button(page, 'Annuler RF-0001').click()
  await fill(dialog, { Motif: 'Demandé par la donatrice' })
  await confirm("Confirmer l'annulation")
  await expect(main).toContainText(/1 reçu, pour 83,60\s€/)
  await expect(main).toContainText(/3 dons, pour 113,60\s€/)
  await expectSound(page, 'gifts-year')
  await page.getByPlaceholder('Rechercher un donateur').fill('odile')
  await expect(main).toContainText(/1 don, pour 30,00\s€/)
  const sponsoring = await recordGift(admin, { donorName: 'Cordages du Filet' })
  await refile(admin, (await giftDesk(admin).entriesOf(sponsoring))[0], { categoryId: 'cat_sponsors' })
  await page.goto('/admin/donations?q=cordages')
  await expect(main).toContainText(/0 don, pour.*reclassé en/)
  await expect(button(page, /^Émettre le reçu de/)).toHaveCount(0)

  await signOut()
  await signInAt(page, driver.email, '/donate')
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, 'Télécharger RF-0002').click()])
  expect(await pdfText(file.url())).toContain('quatre-vingt-trois euros et soixante centimes')
  await expectSound(page, 'gifts-mine')
})
