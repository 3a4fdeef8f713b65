import { addChild } from '#server/people/cast'
import { askToJoin, openPeriod } from '#server/season/enrolment/fixtures'
import { linkIn } from '#testing/mail'
import { button, expectSound, field, fill, signInAt } from './support/screens'
import { expect, test } from './support/test'

const SUCCESS = 'Votre pré-inscription a été enregistrée avec succès !'
const unique = (name: string) => `${name}-${test.info().project.name}`
const choosePlan = (page) => page.getByRole('group', { name: 'Type de licence' }).getByRole('radio').first().check()

test('a visitor pre-inscribes and confirms; an admin finds the row and its duplicate', async ({ page, club }) => {
  const [email, lastName] = [club.newEmail(), unique('Cœur')]
  await page.goto('/join')
  await button(page, 'Valider la pré-inscription').click()
  await expect(page.getByText('Ce champ est requis')).toHaveCount(4)
  await expect(page.getByText('Veuillez choisir un type de licence')).toBeVisible()
  await fill(page, { Prénom: 'Zoé', Nom: lastName, 'Date de naissance': '2012-01-01', Email: email })
  await choosePlan(page)
  await expect(page.getByText(/préparer un chèque de \d+,\d\d\s€/)).toBeVisible()
  await expectSound(page, 'join')
  await button(page, 'Valider la pré-inscription').click()
  await button(page, 'Corriger ou renvoyer').click()
  await expect(field(page, 'Email')).toHaveValue(email)

  await page.goto(linkIn((await club.mailsTo(email))[0]))
  await expect(page.getByText('01/01/2012')).toBeVisible()
  expect(await club.mailsTo(email)).toHaveLength(1)
  await button(page, 'Confirmer la pré-inscription').click()
  await expect(page.getByText(SUCCESS)).toBeVisible()
  await expectSound(page, 'join-confirmed')
  await page.goto('/join/confirm#token=unknown')
  await expect(page.getByRole('alert')).toContainText("Ce lien n'est plus valable")

  const { plans } = await club.visitor.call('GET /api/public/preinscriptions/offer')
  const token = await askToJoin(club, { firstName: 'Zoé', lastName, birthDate: '2012-01-01', planId: plans[0].id })
  await club.visitor.call('POST /api/public/preinscriptions/confirm', { body: { token } })
  await signInAt(page, club.admin.email, '/admin/preinscriptions')
  const rows = page.getByRole('row', { name: lastName })
  await expect(rows).toHaveText([/Doublon possible/, /Doublon possible/])
  await expectSound(page, 'admin-preinscriptions')
  await page.getByRole('link', { name: 'Vérifier les doublons' }).click()
  await expect(page.getByRole('row', { name: 'Manon' })).toBeHidden()
  await button(rows.first(), /^Vérifier le doublon/).click()
  await button(page, 'Tout conserver').click()
  await expect(rows).toHaveCount(0)

  await page.goto('/admin/preinscriptions')
  await page.getByRole('searchbox').fill(email)
  await expect(rows).toHaveCount(1)
  await button(rows, /^Supprimer/).click()
  await button(page, 'Supprimer').click()
  await expect(rows).toHaveCount(0)
})

test('a member pre-inscribes herself, then her child, from a prefilled form', async ({ page, club }) => {
  const lastName = unique('Tamis')
  const parent = await club.person({ firstName: 'Inès', lastName, birthDate: '1990-01-01' })
  await addChild([parent], { firstName: 'Hugo', lastName, birthDate: '2016-05-05' })
  await signInAt(page, parent.email, '/preinscription')
  await expect(field(page, 'Date de naissance')).toHaveValue('1990-01-01')
  await choosePlan(page)
  await button(page, 'Valider la pré-inscription').click()
  await expect(page.getByRole('heading', { name: SUCCESS })).toBeFocused()

  await button(page, 'Pré-inscrire une autre personne').click()
  await expect(field(page, 'Prénom')).toHaveValue('Hugo')
  await expect(page.getByText(`Inès ${lastName} :`)).toBeVisible()
  await choosePlan(page)
  await expectSound(page, 'preinscription')
  await button(page, 'Valider la pré-inscription').click()
  await expect(page.getByText('05/05/2016')).toBeVisible()
})

test('an admin creates, moves and deletes a period, and closes the forms', async ({ page, club }) => {
  const open = await openPeriod(club.admin)
  await signInAt(page, club.admin.email, '/admin/preinscriptions')
  await button(page, 'Nouvelle période').click()
  const dialog = page.getByRole('dialog')
  await button(dialog, 'Créer la période').click()
  await expect(dialog.getByText('Veuillez remplir tous les champs obligatoires')).toHaveCount(2)
  await fill(dialog, { 'Date de début': '2020-06-01T09:00', 'Date de fin': '2020-05-01T09:00' })
  await button(dialog, 'Créer la période').click()
  await expect(dialog.getByRole('alert')).toHaveText('La date de fin doit être postérieure à la date de début')
  await fill(dialog, { 'Date de fin': '2090-07-01T09:00' })
  await field(dialog, 'Activer immédiatement').check()
  await button(dialog, 'Créer la période').click()
  await expect(dialog.getByRole('alert')).toContainText('chevauche la période active du')
  await expectSound(page, 'period-dialog')
  await field(dialog, 'Activer immédiatement').uncheck()
  await button(dialog, 'Créer la période').click()

  const row = page.getByRole('row', { name: '01/06/2020 09:00' })
  await button(row, /^Modifier/).click()
  await fill(dialog, { 'Date de fin': '2020-07-01T09:00' })
  await button(dialog, 'Enregistrer').click()
  await button(row, 'Activer').click()
  await expect(row).toContainText(/01\/07\/2020 09:00.*Active/)
  await button(row, /^Supprimer/).click()
  await button(dialog, 'Supprimer').click()
  await expect(row).toBeHidden()

  await button(page.getByRole('row', { name: 'en cours' }), 'Désactiver').click()
  await expect(page.getByRole('row', { name: 'en cours' })).toBeHidden()
  try {
    await page.goto('/preinscription')
    await expect(page.getByText("Aucune période de pré-inscription n'est actuellement ouverte.")).toBeVisible()
  } finally {
    const body = { ...open, version: open.version + 1 }
    await club.admin.call('PUT /api/preinscription-periods/{id}', { params: { id: open.id }, body })
  }
})
