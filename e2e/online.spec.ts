import { STAND_IN_KEY } from '#local/stand-ins/helloasso/api'
import { importLine } from '#server/money/bank/fixtures'
import { enrol, newcomer, readMembership } from '#server/season/memberships/fixtures'
import { parisDate } from '#shared/platform/format'
import { button, expectSound, fill, signInAt } from './support/screens'
import { expect, test } from './support/test'

test.use({ emptyClub: 'online' })

test('a club connects, a fee is paid in three instalments, and its cash-out is matched @once', async ({
  page,
  club,
}) => {
  const { admin, helloAsso } = club
  const [dialog, main] = [page.getByRole('dialog'), page.getByRole('main')]
  await signInAt(page, admin.email, '/admin/settings?section=payment')
  await button(page, 'Connecter HelloAsso').click()
  await fill(dialog, {
    'Adresse de votre page HelloAsso': STAND_IN_KEY.slug,
    'Identifiant (clientId)': STAND_IN_KEY.clientId,
    'Secret (clientSecret)': STAND_IN_KEY.clientSecret,
  })
  await button(dialog, 'Tester et enregistrer').click()
  await expect(dialog).toBeHidden()
  await fill(page, { "Paiement en ligne d'une cotisation": "Jusqu'à 3 fois" })
  await button(page, 'Enregistrer').click()
  await expect(page.getByText('Paramètres enregistrés')).toBeVisible()
  await expectSound(page, 'online-settings')

  const payer = await club.person({ firstName: 'Maud', lastName: 'Échéance' })
  await enrol(admin, { memberId: payer.memberId })
  await signInAt(page, payer.email, '/membership')
  await button(page, /^Payer 110,00/).click()
  await button(page, 'Refuser la carte').click()
  await expect(main).toContainText("HelloAsso n'a confirmé aucun paiement")
  await page.getByRole('link', { name: 'Voir mon adhésion' }).click()
  await button(page, 'Payer en plusieurs fois').click()
  await expect(dialog).toContainText(/Aujourd'hui36,67.*36,67.*36,66.*Total110,00/)
  await expectSound(page, 'online-instalments')
  await button(dialog, 'Continuer sur HelloAsso').click()
  await button(page, 'Payer').click()
  await expect(main).toContainText(/paiement est enregistré.*Payé.*À venir.*À venir/)
  await expectSound(page, 'online-return')
  await page.getByRole('link', { name: 'Voir mon adhésion' }).click()
  await expect(main).toContainText(/HelloAsso prélèvera 73,33/)

  await page.goto('/_helloasso')
  for (const left of [1, 0]) {
    await button(page, 'Prélever').first().click()
    await expect(button(page, 'Prélever')).toHaveCount(left)
  }
  await button(page, 'Faire un don de 20 €').click()
  await expect(main).toContainText(/20,00.*Authorized/)
  await button(page, 'Verser le solde au club').click()
  await expect(main).toContainText('versement n°')
  expect((await payer.call('GET /api/me/dues')).items).toEqual([])

  await signInAt(page, admin.email, '/admin/online-payments')
  await button(page, 'Actualiser').click()
  await expect(button(page, /^Classer/)).toBeVisible()
  await expectSound(page, 'online-payments')
  await button(page, /^Classer/).click()
  await expect(dialog).toContainText('Paule Fictive')
  await fill(dialog, { Catégorie: 'Dons' })
  await button(dialog, 'Classer').click()
  await expect(dialog).toBeHidden()

  await club.stream.idle()
  const [id] = helloAsso.register.cashOuts.keys()
  await importLine(admin, [parisDate(new Date()), 130_00, `VIR HELLOASSOPAY HELLOASSO ${id}`])
  await page.goto('/admin/bank')
  await button(page, 'Accepter la proposition sûre').click()
  await expect(page.getByText('1 ligne rapprochée')).toBeVisible()

  const email = club.newEmail()
  const { planId } = await enrol(admin)
  const { dueId } = await readMembership(admin, await enrol(admin, { people: [{ newcomer: newcomer(email), planId }] }))
  await admin.call('POST /api/dues/reminders', { body: { dueIds: [dueId] } })
  await page.goto(/\/pay#\S+/.exec((await club.mailsTo(email)).at(-1).body.text)[0])
  await expect(button(page, /^Payer 110,00/)).toBeVisible()
  await expectSound(page, 'online-link')
})
