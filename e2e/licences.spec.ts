import { licensee, startFederation } from '#server/season/licences/fixtures'
import { seasonAt, seasonName } from '#shared/platform/season'
import { button, expectSound, field, fill, signInAt } from './support/screens'
import { expect, test } from './support/test'

test("a member reads the family's licences, their source and their age, after a failure", async ({ page }) => {
  await page.route('**/api/me/licences', (route) => route.abort(), { times: 1 })
  await signInAt(page, 'member@example.org', '/license')
  await expect(page.getByRole('heading', { name: 'Une erreur est survenue' })).toBeVisible()
  await expect(page.getByRole('alert')).toContainText('Erreur lors de la récupération des données FFBaD')
  await button(page, 'Réessayer').click()

  const camille = page.getByRole('region', { name: 'Camille Volant' })
  await expect(camille).toContainText(/00000003.*Femme.*SimpleD8DoubleR6MixteD7/)
  await expect(camille).toContainText(/Données saisies par le club le \d\d\/\d\d\/\d{4} \((aujourd|hier)/)
  await expect(page.getByRole('region', { name: 'Léo Volant' })).toContainText('SimpleNCDoubleNCMixteNC')
  await expectSound(page, 'licence')
})

test('an admin enters a licence by hand and removes it', async ({ page, club }, { project }) => {
  const person = await club.person({ firstName: 'Maud', lastName: `Saisie-${project.name}`, roles: ['admin'] })
  const name = `Maud Saisie-${project.name}`
  await signInAt(page, person.email, '/admin/licences')
  await expect(page.getByText("Aucun jeton FFBaD n'est configuré")).toBeVisible()
  await fill(page, { 'Rechercher un membre ou un numéro': name })
  await button(page, `Saisir la licence de ${name}`).click()

  const dialog = page.getByRole('dialog')
  for (const [typed, refusal] of Object.entries({ '12AB': 'compte 8 chiffres', 3: 'déjà attribué' })) {
    await fill(dialog, { 'Numéro de licence': typed, Double: 'P10' })
    await button(dialog, 'Enregistrer').click()
    await expect(dialog.getByRole('alert')).toContainText(refusal)
  }
  await fill(dialog, { 'Numéro de licence': '4567' })
  await button(dialog, 'Enregistrer').click()
  await expect(page.getByRole('main')).toContainText(/00004567.*NC \/ P10 \/ NC/)
  await expect(page.getByRole('table')).toContainText('Licence à confirmer')
  await button(page, `Saisir la licence de ${name}`).click()
  await fill(dialog, { [`Saison ${seasonName(seasonAt(new Date()))}`]: 'Licence valide' })
  await button(dialog, 'Enregistrer').click()
  await expect(page.getByRole('table')).toContainText('Licence active')

  await button(page, `Retirer la licence de ${name}`).click()
  await button(page, 'Retirer').click()
  await expect(dialog).toBeHidden()
  await page.goto('/license')
  await expect(page.getByText('Aucune licence trouvée')).toBeVisible()
  await expectSound(page, 'licence-none')
})

test('an admin refreshes the roster, settles a namesake, and is told of a failure', async ({ page, club }, {
  project,
}) => {
  const [lastName, birthDate] = [`Jumelle-${project.name}`, '1991-02-03']
  const person = await club.person({ firstName: 'Léa', lastName, birthDate, roles: ['admin'] })
  const [first, second] = [1, 2].map((n) => `0090${project.name.length}00${n}`)
  const federation = await startFederation(club)
  try {
    federation.list([first, second].map((number) => licensee(number, ['LEA', lastName], birthDate)))
    await signInAt(page, person.email, '/admin/licences')
    const panel = page.getByRole('region', { name: 'Relevé FFBaD' })
    await button(panel, 'Actualiser').click()
    await expect(panel.getByRole('status')).toHaveText(/^2 licenciés le .*\)\.$/)

    federation.respond = (response) => response.end('<html>Maintenance</html>')
    await button(panel, 'Actualiser').click()
    await expect(panel).toContainText('la réponse de la fédération est illisible. Le dernier relevé est conservé.')
    await expectSound(page, 'admin-licences')

    await page.getByRole('link', { name: 'Voir les homonymes' }).click()
    await button(page, `Saisir la licence de Léa ${lastName}`).click()
    await button(page, `${second} (D8 / D7 / NC)`).click()
    await expect(field(page, 'Numéro de licence')).toHaveValue(second)
    await expectSound(page, 'licence-dialog')
    await button(page, 'Enregistrer').click()
    await expect(page.getByText('Aucun résultat')).toBeVisible()

    await page.goto('/license')
    await expect(page.getByRole('main')).toContainText(RegExp(`${second}.*Senior.*Données de la FFBaD, relevées le`))
  } finally {
    await federation.close()
  }
})
