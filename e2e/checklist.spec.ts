import { readFile } from 'node:fs/promises'
import { addChild } from '#server/people/cast'
import { storeMemberships, THIS_SEASON } from '#server/season/memberships/checklist/fixtures'
import { parisDate } from '#shared/platform/format'
import { linkIn } from '#testing/mail'
import { pdfText } from '#testing/pdf'
import { button, expectSound, field, fill, signInAt } from './support/screens'
import { expect, test } from './support/test'

test('a reminder brings a parent to sign, and an admin adds what came on paper @once', async ({ page, club }) => {
  // Next season, which no other journey reminds.
  const season = THIS_SEASON + 1
  const lastName = 'Dossier-Essai'
  const parent = await club.person({ firstName: 'Anne', lastName, roles: ['admin'] })
  const child = (firstName: string) => addChild([parent], { firstName, lastName, birthDate: `${season - 10}-03-04` })
  await storeMemberships([await child('Zoé'), await child('Tom')], { season, planName: 'Jeunes', paidCents: 80_00 })
  const dialog = page.getByRole('dialog')
  const saved = async (name: string) => {
    const [file] = await Promise.all([page.waitForEvent('download'), button(page, name).first().click()])
    return readFile(await file.path())
  }

  await signInAt(page, parent.email, '/admin/checklist')
  await expect(page.getByRole('table')).toContainText('Volant Léo')
  await expectSound(page, 'admin-checklist')
  await fill(page, { Saison: `Saison ${season}-${season + 1}` })
  await expect(page.getByRole('table')).toContainText(`${lastName} Zoé`)
  await page.getByRole('searchbox').fill(`${lastName} Zoé`)
  await expect(page.getByText('1 résultat')).toBeVisible()
  await button(page, 'Relancer').click()
  await expect(dialog).toContainText(/1 dossier.*1 email à envoyer/)
  await expectSound(page, 'checklist-reminder')
  await button(dialog, 'Envoyer').dblclick()
  await expect(page.getByText("Relance en cours d'envoi")).toBeVisible()
  const mails = (await club.mailsTo(parent.email)).filter(({ subject }) => subject.startsWith('Dossier à compléter'))
  expect(mails).toHaveLength(1)
  expect(mails[0].body.text).toContain('Pour Zoé, il manque')

  await page.goto(linkIn(mails[0]))
  const zoe = page.getByRole('region', { name: `Zoé ${lastName}` })
  await expect(zoe).toContainText(/Benjamin 1.*Reste 40,00.*À fournir.*À signer.*Sans réponse/)
  await expect(page.getByRole('link', { name: `Pré-inscrire Anne ${lastName}` })).toBeVisible()
  await button(zoe, 'Compléter le dossier').click()
  for (const label of ["J'atteste", "J'autorise", 'peut repartir seul', 'Presse locale'])
    await dialog.getByLabel(label).check()
  await expectSound(page, 'checklist-signing')
  await button(dialog, 'Signer').click()
  await expect(zoe).toContainText(/Attestation du.*Peut repartir seul.*Presse locale/)
  await expect(dialog).toBeHidden()
  await expectSound(page, 'membership')
  expect(await pdfText(await saved('Attestation de paiement'))).toMatch(/Zoé Dossier.*80,00 €/)

  await page.goto(`/admin/checklist?season=${season}&q=${lastName}`)
  await button(page, `Ouvrir le dossier de Zoé ${lastName}`).click()
  await expect(dialog).toContainText(`En ligne par Anne ${lastName}`)
  await fill(dialog, { 'Document reçu': 'Certificat médical', 'Date du document': '2020-01-01' })
  await button(dialog, 'Enregistrer').click()
  await expect(dialog.getByRole('alert')).toContainText('Ce document est trop ancien')
  await expectSound(page, 'checklist-paper')
  await field(dialog, 'Date du document').fill(parisDate(new Date()))
  await button(dialog, 'Enregistrer').click()
  await expect(dialog).toBeHidden()
  const { items } = await parent.call('GET /api/me/checklists')
  expect(items[0]).toMatchObject({ health: { kind: 'certificate' }, parental: { signer: { id: parent.accountId } } })

  await fill(page, { 'État du dossier': 'Manque : Santé' })
  await expect(page.getByText('1 résultat')).toBeVisible()
  const csv = String(await saved('Exporter la liste en CSV'))
  expect(csv).toMatch(/Tom;.*Benjamin 1;Jeunes;.*80,00;40,00/)
  expect(csv).not.toContain('Zoé')
})
