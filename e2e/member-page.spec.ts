import { createGroup } from '#server/life/groups/fixtures'
import { addChild } from '#server/people/cast'
import { anotherChild, enterMember, merge } from '#server/people/members/families/fixtures'
import { parisDate } from '#shared/platform/format'
import { memberPath } from '#shared/platform/paths'
import { button, expectSound, field, fill, findPerson, navigate, signInAt } from './support/screens'
import { expect, test } from './support/test'

const part = (page, name) => page.getByRole('region', { name })
const titles = (page) => page.getByRole('main').getByRole('heading', { level: 2 })

test('the secretary finds a child, then enrols, places and licenses them from their page @once', async ({
  page,
  club,
}) => {
  const parent = await club.person({ firstName: 'Maud', lastName: 'Fichet', phone: '06 39 98 00 01' })
  const birthDate = `${Number(parisDate(new Date()).slice(0, 4)) - 10}-01-01`
  await addChild([parent], { firstName: 'Zoé', lastName: 'Fichet', birthDate })
  await createGroup(club.admin, { name: 'Les Fichistes' })
  const dialog = page.getByRole('dialog')
  await signInAt(page, 'secretary@example.org', '/admin/articles')

  const box = page.getByRole('combobox', { name: 'Trouver une personne' })
  await box.fill('zzzz')
  await expect(page.getByText('Personne ne porte ce nom.')).toBeVisible()
  await box.fill('fichet')
  await expect(page.getByRole('listbox').getByRole('option')).toHaveText([/^Maud/, /^Zoé/])
  await expectSound(page, 'person-search')
  await box.press('ArrowDown')
  await box.press('Enter')
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Zoé Fichet')

  await button(page, /^Adhésion \d{4}/)
    .first()
    .click()
  await field(dialog, 'Forfait').selectOption({ index: 1 })
  await button(dialog, "Enregistrer l'adhésion").click()
  await expect(part(page, /^Dossier/)).toContainText('À fournir')
  await button(page, 'Inscrire dans un groupe').click()
  await button(dialog, 'Inscrire dans Les Fichistes').click()
  await expect(part(page, 'Historique')).toContainText('Entrée dans le groupe Les Fichistes')
  await button(page, 'Saisir la licence').click()
  await dialog.getByLabel(/^Numéro/).fill('07654321')
  await button(dialog, 'Enregistrer').click()
  await expect(part(page, 'Licence')).toContainText('7654321')
  await button(page, 'Modifier').click()
  await fill(dialog, { Ville: 'Filetbourg' })
  await button(dialog, 'Enregistrer').click()
  await expect(part(page, 'Profil')).toContainText('Filetbourg')
  await expect(dialog).toBeHidden()
  await expectSound(page, 'member-page-secretary')

  await navigate(page, 'Utilisateurs')
  await expect(page.getByRole('row', { name: /^Zoé Fichet/ })).toContainText(/10.*Les Fichistes/)
  await expectSound(page, 'users-with-groups')
  await page.getByRole('link', { name: 'Maud Fichet' }).click()
  await expect(part(page, 'Famille')).toContainText('Zoé FichetÀ sa charge')
})

for (const [role, parts] of [
  ['coach', ['Qui appeler', 'Famille', 'Groupes', 'Présences', 'Historique']],
  ['treasurer', ['Famille', 'Adhésions', 'Autres sommes dues', 'Historique']],
] as const)
  test(`a ${role} sees their own parts of a child's page @once`, async ({ page, club }) => {
    const { items } = await club.admin.call('GET /api/users', { query: {} })
    const child = items.findLast(({ guardianIds, planName, groupNames }) => guardianIds[0] && planName && groupNames[0])
    await signInAt(page, `${role}@example.org`, '/admin/guide')

    await findPerson(page, `${child.firstName} ${child.lastName}`)

    await expect(titles(page)).toHaveText([...parts])
    await expectSound(page, `member-page-${role}`)
  })

test("a duplicate's address leads to the member who stayed, whose page then tells of their erasure @once", async ({
  page,
  club,
}) => {
  const child = anotherChild()
  const [kept, duplicate] = [await enterMember(club.admin, child), await enterMember(club.admin, child)]
  await merge(club.admin, kept, duplicate)
  await club.stream.idle()

  await signInAt(page, club.admin.email, memberPath(duplicate))
  await expect(page).toHaveURL(memberPath(kept))
  await button(page, 'Supprimer').click()
  await button(page.getByRole('dialog'), 'Supprimer').click()
  await expect(page.getByText('Cette fiche a été effacée le')).toBeVisible()

  await page.goto(memberPath('mem_unknown'))
  await expect(page.getByRole('alert')).toContainText("Cette fiche n'existe pas")
})
