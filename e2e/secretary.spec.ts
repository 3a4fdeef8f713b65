import { addChild } from '#server/people/cast'
import { anotherChild, enterMember } from '#server/people/members/families/fixtures'
import { askToJoin, newApplicant } from '#server/season/enrolment/fixtures'
import { button, expectSound, field, fill, navigate, signInAt } from './support/screens'
import { expect, test } from './support/test'

const SECRETARY = 'secretary@example.org'

test("the secretary's day: a newcomer, an enrolment with its cheque, a duplicate, and no books @once", async ({
  page,
  club,
}) => {
  const parent = await club.newcomer({ firstName: 'Nora', lastName: 'Premierpas' })
  const child = anotherChild()
  await enterMember(club.admin, child)
  await addChild([parent], child)
  const { plans } = await club.visitor.call('GET /api/public/preinscriptions/offer')
  const applicant = { ...newApplicant(plans[0]), lastName: 'Secrétariat' }
  const token = await askToJoin(club, applicant)
  await club.visitor.call('POST /api/public/preinscriptions/confirm', { body: { token } })

  await signInAt(page, SECRETARY, '/admin')
  await expect(button(page, 'Accepter Nora Premierpas')).toBeVisible()
  await expect(page.getByText(/notes? de frais|chèques? à/i)).toHaveCount(0)
  await expectSound(page, 'secretary-to-do')
  await button(page, 'Accepter Nora Premierpas').click()
  await expect(button(page, 'Accepter Nora Premierpas')).toBeHidden()
  expect((await parent.call('GET /api/me')).isNewcomer).toBe(false)

  await page.getByRole('link', { name: /pré-inscriptions? à valider/ }).click()
  await button(page, `Valider la pré-inscription : ${applicant.firstName} Secrétariat`).click()
  const dialog = page.getByRole('dialog')
  await field(dialog, 'Numéro').fill('0417')
  await button(dialog, "Enregistrer l'adhésion").click()
  await expect(dialog).toBeHidden()
  await navigate(page, 'Adhésions')
  await page.getByRole('searchbox', { name: 'Rechercher par nom ou forfait' }).fill('Secrétariat')
  await button(page, `Ouvrir l'adhésion : ${applicant.firstName} Secrétariat`).click()
  await expect(dialog).toContainText(/Réglée.*n° 0417/)
  await expect(button(dialog, 'Rembourser')).toHaveCount(0)

  await page.goto('/admin/duplicates')
  await page
    .getByRole('listitem')
    .filter({ hasText: child.lastName })
    .getByRole('button', { name: /Comparer/ })
    .click()
  await expect(button(dialog, 'Fusionner')).toBeDisabled()
  await dialog.getByLabel(`Donner au compte ${parent.email} accès à Léo`).check()
  await expectSound(page, 'merge-access')
  await button(dialog, 'Fusionner').click()
  await expect(dialog).toBeHidden()

  await navigate(page, 'Utilisateurs')
  await expect(page.getByRole('row', { name: 'Nora Premierpas' }).first()).toBeVisible()
  await expect(button(page, /^Supprimer|Alice Smash$/)).toHaveCount(0)
  await button(page, 'Modifier Nora Premierpas').click()
  await expect(dialog.getByRole('checkbox')).toHaveCount(0)
  await fill(dialog, { Ville: 'Filetbourg' })
  await button(dialog, 'Enregistrer').click()
  await expect(dialog).toBeHidden()

  for (const path of ['checklist', 'licences', 'import', 'announcements', 'articles', 'guide']) {
    await page.goto(`/admin/${path}`)
    await expectSound(page, `secretary-${path}`)
    await expect(page).toHaveURL(`/admin/${path}`)
    await expect(page.getByRole('alert')).toHaveCount(0)
  }
  await page.goto('/admin/accounting')
  await expect(page).toHaveURL('/admin')
})
