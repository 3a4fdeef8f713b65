import { addChild } from '#server/people/cast'
import { failTable, findUser, saveUser } from '#server/people/members/fixtures'
import { codeIn } from '#testing/mail'
import { button, expectSound, field, fill, navigate, signInAt, submitSignIn } from './support/screens'
import { expect, test } from './support/test'

const search = (page, words) => page.getByRole('searchbox').fill(words)

test('an admin invites a coach, mends the address, and the coach joins', async ({ page, club }, { project }) => {
  const [wrong, right, name] = [club.newEmail(), club.newEmail(), `Éloïse Invitée-${project.name}`]
  const [dialog, row] = [page.getByRole('dialog'), page.getByRole('row', { name })]
  await signInAt(page, club.admin.email, '/admin/users')
  await expect(page.getByRole('table')).toBeVisible()
  await expectSound(page, 'users')

  await button(page, 'Ajouter un utilisateur').click()
  await button(dialog, 'Inviter').click()
  await expect(dialog.getByRole('alert')).toHaveText([
    'Le prénom est requis',
    'Le nom est requis',
    "L'email est requis",
  ])
  await fill(dialog, { Prénom: 'Éloïse', Nom: name.split(' ')[1], Email: 'member@example.org' })
  await dialog.getByLabel('Entraîneur').check()
  await button(dialog, 'Inviter').click()
  await expect(dialog.getByRole('alert')).toHaveText('Un compte existe déjà avec cet email')
  await expectSound(page, 'users-add')
  await fill(dialog, { Email: wrong })
  await button(dialog, 'Inviter').click()
  await expect(dialog).toBeHidden()

  await search(page, `eloise ${project.name}`)
  await expect(row.getByText('Invité', { exact: true })).toBeVisible()
  await button(row, `Gérer le compte de ${name}`).click()
  await expectSound(page, 'users-account')
  await button(dialog, "Renvoyer l'invitation").click()
  await expect(dialog).toBeHidden()
  expect(await club.mailsTo(wrong)).toHaveLength(2)
  await button(row, `Gérer le compte de ${name}`).click()
  await fill(dialog, { 'Email de connexion': right })
  await button(dialog, "Changer l'adresse").click()
  await expect(row).toContainText(right)

  await page.goto('/logout')
  await page.waitForURL('/login')
  await page.goto('/admin/events')
  await submitSignIn(page, right, codeIn((await club.mailsTo(right)).at(-1)))
  await expect(page.locator('input[autocomplete=new-password]')).toHaveCount(2)
  for (const input of await page.locator('input[autocomplete=new-password]').all()) await input.fill('mon mot de passe')
  await page.keyboard.press('Enter')
  await expect(page.getByRole('heading', { name: 'Événements', level: 1 })).toBeVisible()
  const { items } = await club.admin.call('GET /api/users', { query: {} })
  expect(items.find(({ account }) => account?.email === right).account).not.toHaveProperty('invitedAt')
})

test('an admin edits, suspends and deletes a parent, and the log tells it', async ({ page, club }, { project }) => {
  const lastName = `Parent-${project.name}`
  const parent = await club.person({ firstName: 'Paul', lastName })
  await addChild([parent], { firstName: 'Lou', lastName, birthDate: '2017-05-06' })
  const name = `Paul ${lastName}`
  const dialog = page.getByRole('dialog')
  const row = page.getByRole('row').filter({ hasText: parent.email })
  await signInAt(page, club.admin.email, `/admin/users?q=${lastName}`)
  await expect(page.getByRole('row', { name: 'Lou' })).toContainText(`Via ${name}`)

  await button(row, `Modifier ${name}`).click()
  await fill(dialog, { Téléphone: 'bientôt' })
  await dialog.getByLabel('Trésorier').check()
  await button(dialog, 'Enregistrer').click()
  await expect(dialog.getByRole('alert')).toHaveText('Format de téléphone invalide')
  await expectSound(page, 'users-edit')
  await saveUser(club.admin, await findUser(club.admin, parent.memberId), { city: 'Ailleurs' })
  await fill(dialog, { Téléphone: '06 39 98 12 34' })
  await button(dialog, 'Enregistrer').click()
  await button(dialog, 'Enregistrer quand même').click()
  await expect(row).toContainText(/Trésorier.*06 39 98 12 34/)

  for (const [action, standing] of [
    ['Suspendre', 'Suspendu'],
    ['Réactiver', 'Actif'],
  ]) {
    await button(row, `Gérer le compte de ${name}`).click()
    await button(dialog, action).click()
    await expect(dialog).toBeHidden()
    await expect(row).toContainText(standing)
  }

  await navigate(page, 'Journal')
  await expect(page.getByRole('table', { name: 'Journal' })).toBeVisible()
  await expectSound(page, 'audit')
  await search(page, `suspension ${lastName}`)
  await expect(page.getByRole('cell')).toContainText(["Suspension d'un compte", name, 'Alice Smash'])
  await field(page, 'Période').selectOption({ index: 12 })
  await expect(page.getByText('Aucune action sur cette période')).toBeVisible()

  await page.goto(`/admin/users?q=${lastName}`)
  await button(row, `Supprimer ${name}`).click()
  await dialog.getByLabel(`Supprimer aussi Lou ${lastName}`).check()
  failTable(club)
  await button(dialog, 'Supprimer').click()
  await expect(dialog.getByRole('alert')).toContainText("lors de la suppression de l'utilisateur")
  await expectSound(page, 'users-delete')
  club.clearFaults()
  await button(dialog, 'Supprimer').click()
  await expect(page.getByText('Aucun résultat')).toBeVisible()
})

test('an admin adds a member with no login, edits them, then invites them', async ({ page, club }, { project }) => {
  const [lastName, email] = [`Solo-${project.name}`, club.newEmail()]
  const [dialog, row] = [page.getByRole('dialog'), page.getByRole('row', { name: lastName })]
  await signInAt(page, club.admin.email, `/admin/users?q=${lastName}`)

  await button(page, 'Ajouter un utilisateur').click()
  await dialog.getByLabel('Sans compte').check()
  await fill(dialog, { Prénom: 'Noé', Nom: lastName })
  await button(dialog, 'Ajouter').click()
  await expect(dialog.getByRole('alert')).toHaveText('La date de naissance est requise')
  await fill(dialog, { Jour: '3', Mois: 'avril', Année: '2004' })
  await button(dialog, 'Ajouter').click()
  await expect(row).toContainText(/Sans compte.*N\/A/)

  await button(row, /^Modifier/).click()
  await fill(dialog, { Prénom: 'Noa' })
  await button(dialog, 'Enregistrer').click()
  await button(row, `Gérer le compte de Noa ${lastName}`).click()
  await fill(dialog, { 'Email de connexion': email })
  await button(dialog, 'Inviter').click()

  await expect(row).toContainText(email)
  expect(await club.mailsTo(email)).toHaveLength(1)
})
