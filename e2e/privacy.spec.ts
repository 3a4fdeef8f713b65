import { readFile } from 'node:fs/promises'
import { strFromU8, unzipSync } from 'fflate'
import { png, upload } from '#local/files'
import { fileClaim } from '#server/money/claims/fixtures'
import { backdate } from '#server/office/privacy/fixtures'
import { codeFor } from '#server/people/accounts/fixtures'
import { addChild } from '#server/people/cast'
import { enterMember } from '#server/people/members/families/fixtures'
import { getMember } from '#server/people/records'
import { button, expectSound, fill, signInAt, submitSignIn } from './support/screens'
import { expect, test } from './support/test'

async function signOut(page) {
  await page.goto('/logout')
  await page.waitForURL('/login')
}

test('a parent takes their data and asks for erasure, and an admin answers @once', async ({ page, club }) => {
  const parent = await club.person({ firstName: 'Prune', lastName: 'Partante' })
  const childId = await addChild([parent], { firstName: 'Basile', lastName: 'Partant' })
  await fileClaim(parent, { description: '<b>Volants</b>', uploadId: await upload(parent, 'receipt', png()) })
  const formerId = await backdate(await enterMember(club.admin, { firstName: 'Odile', lastName: 'Autrefois' }))
  const dialog = page.getByRole('dialog').last()

  await signInAt(page, parent.email, '/settings')
  const saved = page.waitForEvent('download')
  await button(page, 'Télécharger mes données').click()
  const files = unzipSync(await readFile(await (await saved).path()))
  const { people } = JSON.parse(strFromU8(files['donnees.json']))
  expect(people.map(({ name }) => name)).toEqual(['Prune Partante', 'Basile Partant'])
  expect(Buffer.from(files[`justificatifs/${people[0].sections['Notes de frais'][0].Justificatif}`])).toEqual(png())
  await expectSound(page, 'privacy-settings')

  await button(page, "Demandes d'effacement").click()
  for (const name of ['Prune Partante', 'Basile Partant']) {
    await button(page, `Demander l'effacement de ${name}`).click()
    await button(dialog, 'Envoyer la demande').click()
    await expect(page.getByRole('dialog')).toHaveCount(1)
  }
  await expectSound(page, 'privacy-requests')
  await button(page, 'Retirer la demande pour Prune Partante').click()
  await button(page, "Demander l'effacement de Prune Partante").click()
  await button(dialog, 'Envoyer la demande').click()
  await expect(page.getByRole('dialog')).toHaveCount(1)

  await signOut(page)
  await signInAt(page, club.admin.email, '/admin/privacy')
  await expect(page.getByText('Une note de frais attend une décision.')).toBeVisible()
  await page.getByRole('link', { name: 'Anciens membres' }).click()
  await page.getByLabel('Odile Autrefois').check()
  await expectSound(page, 'privacy-admin')
  await button(page, 'Effacer la sélection').click()
  await button(dialog, 'Effacer').click()
  await expect(page.getByText('Aucun ancien membre à effacer')).toBeVisible()
  await page.goBack()
  await button(page, 'Refuser pour Prune Partante').click()
  await fill(dialog, { Motif: 'Votre note de frais est en cours.' })
  await button(dialog, 'Refuser').click()
  await button(page, 'Effacer Basile Partant').click()
  await expectSound(page, 'privacy-grant')
  await button(dialog, 'Effacer').click()
  await expect(page.getByText('Aucune demande en attente')).toBeVisible()
  for (const id of [childId, formerId]) expect(await getMember(id)).toMatchObject({ firstName: 'Ancien' })

  const copy = await page.context().newPage()
  await copy.setContent(strFromU8(files['donnees.html']))
  await expect(copy.getByRole('cell', { name: '<b>Volants</b>' })).toBeVisible()
  await expectSound(copy, 'privacy-copy')
})

test('a coach turns TOTP on, signs in with a code, and turns it off @once', async ({ page, club }) => {
  const coach = await club.person({ roles: ['coach'] })
  const dialog = page.getByRole('dialog')
  async function enter(code, action) {
    await fill(page, { 'Code à 6 chiffres': code })
    await button(page, action).click()
  }

  await signInAt(page, coach.email, '/settings')
  await button(page, 'Configurer').click()
  const key = await dialog.locator('code').innerText()
  await enter(codeFor(key, -4), 'Activer')
  await expect(dialog.getByRole('alert')).toContainText('Ce code est incorrect')
  await expectSound(page, 'totp-set-up')
  await enter(codeFor(key).replace(/.../, '$& '), 'Activer')
  await expect(page.getByText('Activée', { exact: true })).toBeVisible()

  await signOut(page)
  await page.goto('/settings')
  await submitSignIn(page, coach.email)
  await enter(codeFor(key, -4), 'Valider')
  await expect(page.getByRole('alert')).toContainText('Ce code est incorrect')
  await expectSound(page, 'totp-sign-in')
  await enter(codeFor(key, 1), 'Valider')

  await button(page, 'Désactiver').click()
  await button(dialog, 'Désactiver').click()
  await expect(button(page, 'Configurer')).toBeVisible()
  await signOut(page)
  await signInAt(page, coach.email)
})
