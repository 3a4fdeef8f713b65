import { transact } from '#platform/writes'
import { book, createEvent } from '#server/life/events/fixtures'
import { changeAccount, requireAccount } from '#server/people/accounts/store'
import { changeSettings } from '#server/site/pages/settings/fixtures'
import { button, expectSound, navigate, signInAt } from './support/screens'
import { expect, test } from './support/test'

const panel = (page, name) => page.getByRole('region', { name })

test('the dashboard shows the counts and the feed, and leads to an account to approve', async ({ page, club }, {
  project,
}) => {
  const name = `Rémi Attente-${project.name}`
  const newcomer = await club.person({ firstName: 'Rémi', lastName: name.split(' ')[1] })
  await book(newcomer, await createEvent(club.admin))
  await transact(await changeAccount(await requireAccount(newcomer.accountId), { status: 'pending' }))
  const { counts } = await club.admin.call('GET /api/overview')
  const members = page.getByRole('link', { name: 'Membres actifs' }).locator('strong')

  await signInAt(page, club.admin.email, '/admin')
  await expect(members).toHaveText(String(counts.activeMembers))
  await expect(panel(page, 'Activité récente').getByRole('link', { name }).first()).toContainText('Confirmée')
  await expect(panel(page, 'Activité récente').getByRole('link', { name: `Fiche de ${name}` })).toHaveAttribute(
    'href',
    /\/admin\/members\/mem_/,
  )
  await expectSound(page, 'overview')

  await panel(page, 'À faire')
    .getByRole('link', { name: /comptes? à valider/ })
    .click()
  await expect(button(page, `Valider ${name}`)).toBeVisible()
  await expectSound(page, 'users-pending')
  await button(page, `Valider ${name}`).click()
  await expect(page.getByRole('row', { name })).toBeHidden()
  expect((await club.mailsTo(newcomer.email)).at(-1).subject).toContain('Votre compte est validé')
  await navigate(page, 'Tableau de bord')
  await expect(panel(page, 'Statistiques')).toContainText(`Personnes au fichier${counts.knownMembers + 1}`)
})

test('the checklist leads to a missing setting, and turns approval on in place', async ({ page, club }) => {
  const { treasurerEmail, requireApproval } = await club.admin.call('GET /api/settings')
  await changeSettings(club.admin, { treasurerEmail: null, requireApproval: false })
  try {
    await signInAt(page, club.admin.email, '/admin')
    const checklist = panel(page, 'Mise en route du club')
    await expect(checklist.getByRole('link', { name: 'Fait Nommer le club' })).toBeVisible()

    await checklist.getByLabel('Valider chaque nouveau compte').check()
    await expect(page.getByText('Réglage enregistré')).toBeVisible()
    expect((await club.admin.call('GET /api/settings')).requireApproval).toBe(true)
    await expectSound(page, 'overview-checklist')

    await checklist.getByRole('link', { name: /^Indiquer l'email du trésorier/ }).click()
    await expect(page).toHaveURL('/admin/settings?section=treasury')
  } finally {
    await changeSettings(club.admin, { treasurerEmail, requireApproval })
  }
})
