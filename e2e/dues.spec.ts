import { receiveCheque } from '#server/money/bank/cheques/fixtures'
import { importLine } from '#server/money/bank/fixtures'
import { buy, stockOf, withPicture } from '#server/money/shop/fixtures'
import { addChild } from '#server/people/cast'
import { enrol, thisSeason } from '#server/season/memberships/fixtures'
import { createPlan } from '#server/site/articles/fixtures'
import { parisDate } from '#shared/platform/format'
import { button, expectSound, field, fill, signInAt } from './support/screens'
import { expect, test } from './support/test'

test('a family sees what it owes, is reminded, and pays a part by cash and the rest through the bank @once', async ({
  page,
  club,
}) => {
  const { admin } = club
  const parent = await club.person({ firstName: 'Maud', lastName: 'Ardoise' })
  const childId = await addChild([parent], { firstName: 'Malo', lastName: 'Ardoise', birthDate: '2015-03-04' })
  await enrol(admin, { memberId: childId, season: thisSeason() - 1 })
  await buy(parent, await withPicture(admin))

  await signInAt(page, parent.email)
  await expect(page.getByText(/Il reste 129,90/)).toBeVisible()
  await page.getByRole('link', { name: 'Voir le détail' }).click()
  await expect(page.getByRole('region', { name: 'À régler' })).toContainText(
    /Cotisation.*Malo.*110,00.*Commande.*19,90.*Total.*129,90/,
  )
  await expectSound(page, 'my-dues')

  await signInAt(page, 'treasurer@example.org', '/admin/dues')
  await expect(page.getByText('École des Plumes')).toBeVisible()
  await expectSound(page, 'dues')
  await page.getByRole('searchbox').fill('Malo Ardoise')
  await expect(page.getByText('1 résultat')).toBeVisible()
  await button(page, 'Relancer').click()
  const dialog = page.getByRole('dialog').last()
  await expect(dialog).toContainText('1 email à envoyer')
  await button(dialog, 'Envoyer').click()
  await expect(dialog).toBeHidden()
  expect((await club.mailsTo(parent.email)).map(({ subject }) => subject)).toContainEqual(
    expect.stringMatching(/Rappel : 129,90/),
  )

  await button(page, /^Ouvrir : Cotisation/).click()
  await button(dialog, 'Encaisser').click()
  await field(dialog, 'Espèces').check()
  await fill(dialog, { 'Montant (€)': '29,90' })
  await dialog.getByRole('checkbox', { name: /Maud Ardoise \(Commande/ }).check()
  await expect(field(dialog, 'Montant (€)')).toHaveValue('29,90')
  await expect(dialog).toContainText(/Il restera 100,00/)
  await expectSound(page, 'dues-pay')
  await button(dialog, 'Enregistrer le paiement').click()
  await expect(dialog).toContainText(/Reste dû.*84,68.*Espèces de 29,90/)
  await expectSound(page, 'due-dialog')

  await importLine(admin, [parisDate(new Date()), 50_00, 'VIR ARDOISE ACOMPTE'])
  await page.goto('/admin/bank?q=ardoise')
  await button(page, /^Rapprocher.*ARDOISE/).click()
  await dialog.getByRole('searchbox').fill('Malo Ardoise')
  await dialog.getByRole('checkbox', { name: /Cotisation à encaisser/ }).check()
  await expect(dialog).toContainText(/Paiement partiel : il restera 34,68/)
  await button(dialog, 'Rapprocher').click()
  await expect(dialog).toBeHidden()
  expect((await parent.call('GET /api/me/dues')).items.map(({ dueCents }) => dueCents)).toEqual([34_68, 15_32])
})

test('an entry is found by the number of its cheque @once', async ({ page, club }) => {
  await receiveCheque(club.admin, { number: '5550123' }, 43_21)
  await signInAt(page, 'treasurer@example.org', '/admin/accounting?q=5550123')
  await expect(page.getByRole('row', { name: /43,21/ })).toContainText('Chèque n° 5550123')
  await expect(page.getByText('1 résultat')).toBeVisible()
})

test('a tube is sold in three taps, and the sale taken back @once', async ({ page, club }) => {
  const tube = await withPicture(club.admin, { name: 'Tube du comptoir' })
  await signInAt(page, 'treasurer@example.org', '/admin/orders')

  await button(page, 'Vente au comptoir').click()
  await button(page, /^Tube du comptoir/).click()
  await expectSound(page, 'counter-sale')
  await button(page, 'Espèces').click()

  await expect(page.getByText(/Vendu : 1 × Tube du comptoir/)).toBeVisible()
  expect(await stockOf(club.admin, tube)).toEqual({ unique: 9 })
  await button(page, 'Annuler cette vente').click()
  await expect(page.getByText('Touchez un article.')).toBeVisible()
  expect(await stockOf(club.admin, tube)).toEqual({ unique: 10 })
})

test('merging two fees asks which stays, and deleting the debtor what becomes of the debt @once', async ({
  page,
  club,
}) => {
  const { admin } = club
  const newcomer = { firstName: 'Basile', lastName: 'Doublé', birthDate: '1980-02-03' }
  for (const [name, priceCents, amountCents] of [
    ['Détente', 150_00, 10_00],
    ['Élite', 210_00, 100_00],
  ]) {
    const people = [{ newcomer, isNamesake: true, planId: (await createPlan(admin, { name, priceCents })).id }]
    await enrol(admin, { people, payments: [{ means: 'cash', amountCents }] })
  }
  await signInAt(page, admin.email, '/admin/duplicates')
  await button(page.getByRole('listitem').filter({ hasText: 'Basile Doublé' }), 'Comparer').click()
  const dialog = page.getByRole('dialog')
  await expect(button(dialog, 'Fusionner')).toBeDisabled()
  await dialog.getByRole('radio', { name: /Élite, 210,00.*100,00.*payés/ }).check()
  await expectSound(page, 'merge-fees')
  await button(dialog, 'Fusionner').click()
  await expect(dialog).toBeHidden()
  await club.stream.idle()

  await page.goto('/admin/users?q=Doublé')
  await button(page, /^Supprimer.*Basile Doublé/).click()
  await button(dialog, 'Supprimer').click()
  await expect(dialog).toContainText(/Il reste 100,00.*à payer/)
  await dialog.getByRole('radio', { name: /^Garder la dette/ }).check()
  await expectSound(page, 'erase-debt')
  await button(dialog, 'Supprimer').click()
  await expect(dialog).toBeHidden()
  await page.goto('/admin/dues?q=Doublé')
  await expect(page.getByRole('row', { name: /Basile Doublé/ })).toContainText('100,00')
})
