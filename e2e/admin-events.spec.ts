import { book, createEvent } from '#server/life/events/fixtures'
import { schoolCalendar } from '#server/life/events/seances/fixtures'
import { button, expectSound, field, fill, signInAt } from './support/screens'
import { expect, test } from './support/test'

const rowsOf = (page) => page.getByRole('table').locator('tbody tr')

test('a coach finds an event, manages its list, prints it, cancels, reinstates and duplicates it', async ({
  page,
  club,
}, { project }) => {
  const title = `Défi ${project.name}`
  const event = await createEvent(club.admin, [1], { title, location: 'Salle B' })
  const seated = await club.person({ firstName: 'Inès', lastName: 'Amorti' })
  const added = await club.person({ firstName: 'Éloi', lastName: `Revers-${project.name}` })
  await book(seated, event, { comment: 'Vers 20 h 15' })
  const dialog = page.getByRole('dialog')

  await signInAt(page, 'coach@example.org', '/admin/events')
  await expectSound(page, 'admin-events')
  await page.getByRole('searchbox').fill(`defi ${project.name}`)
  await expect(rowsOf(page)).toHaveText([/1 \/ 1/])
  await button(page, `Voir ${title}`).click()

  await button(page, "Inscrire quelqu'un").click()
  await dialog.getByRole('searchbox').fill(`eloi ${project.name}`)
  await button(dialog, /^Inscrire Éloi/).click()
  await expect(dialog.getByRole('status')).toContainText("en liste d'attente")
  await dialog.getByRole('searchbox').clear()
  await expectSound(page, 'admin-event-add')
  await button(dialog, 'Fermer').click()
  const participants = page.getByRole('list', { name: 'Participants' })
  await expect(participants).toContainText('Vers 20 h 15')
  await expect(page.getByRole('list', { name: "Liste d'attente" })).toContainText('Éloi')
  await expectSound(page, 'admin-event')

  await page.emulateMedia({ media: 'print' })
  await expect(page.getByRole('button')).toHaveCount(0)
  await expect(participants).toBeVisible()
  await expectSound(page, 'admin-event-print')
  await page.emulateMedia({ media: null })

  await button(page, 'Retirer Inès Amorti').click()
  await button(dialog, 'Retirer').click()
  await expect(participants).toContainText('Éloi')
  expect(await club.mailsTo(seated.email)).toMatchObject([{ subject: expect.stringMatching(/^Inscription annulée/) }])

  await button(page, 'Annuler').first().click()
  await button(dialog, "Annuler l'événement").click()
  await expect(dialog.getByRole('alert')).toHaveText('Le motif est requis')
  await fill(dialog, { Motif: 'Panne de chauffage' })
  await expectSound(page, 'admin-event-cancel')
  await button(dialog, "Annuler l'événement").click()
  await expect(page.getByText('Événement annulé : Panne de chauffage')).toBeVisible()
  await expect(button(page, "Inscrire quelqu'un")).toBeHidden()
  expect((await club.mailsTo(added.email)).at(-1).body.text).toContain('Motif : Panne de chauffage')
  await expect(dialog).toBeHidden()

  await button(page, 'Rétablir').click()
  await button(dialog, 'Rétablir').click()
  await expect(dialog).toBeHidden()
  await expect(button(page, "Inscrire quelqu'un")).toBeVisible()

  await button(page, 'Dupliquer').click()
  await expect(field(dialog, 'Lieu')).toHaveValue('Salle B')
  await button(dialog, 'Enregistrer').click()
  await expect(page.getByText('0 / 1 participants')).toBeVisible()
  await button(page, 'Supprimer').click()
  await button(dialog, 'Supprimer').click()
  await expect(page).toHaveURL(/\/admin\/events$/)
  await page.getByRole('searchbox').fill(title)
  await expect(rowsOf(page)).toHaveCount(1)
})

test('past events are shown by season, on request @once', async ({ page, club }) => {
  const year = new Date().getFullYear() - 2
  await createEvent(club.admin, [], {
    title: 'Ancien gala',
    startsAt: `${year}-10-01T18:00:00Z`,
    endsAt: `${year}-10-01T20:00:00Z`,
  })
  await signInAt(page, 'coach@example.org', '/admin/events')
  await page.getByRole('searchbox').fill('ancien gala')
  await expect(page.getByText('Aucun résultat')).toBeVisible()

  await fill(page, { Période: `Saison ${year}-${year + 1}` })
  await expect(rowsOf(page)).toHaveText([new RegExp(`01/10/${year}`)])
})

test('séances are previewed, created once, and removed again', async ({ page, club }) => {
  const days = { 'Date de début': '2061-01-03', 'Date de fin': '2061-04-24' }
  const dialog = page.getByRole('dialog').last()
  const listed = async () =>
    (await club.admin.call('GET /api/events', { query: { from: '2061-01-03', to: '2061-04-24' } })).items
  await signInAt(page, 'admin@example.org', '/admin/events')

  await button(page, 'Générer séances').click()
  await button(dialog, "Voir l'aperçu").click()
  await expect(dialog.getByRole('alert').first()).toHaveText('Merci de saisir une plage de dates valide')
  await button(dialog, 'Saison prochaine').click()
  await expect(field(dialog, 'Date de début')).toHaveValue(/-09-01$/)
  await fill(dialog, days)
  await expectSound(page, 'generate')
  await button(dialog, "Voir l'aperçu").click()
  await expect(dialog).toContainText("Les vacances scolaires ne sont connues que jusqu'au")
  await dialog.getByText('Lundi de Pâques').click()
  await expect(dialog.getByText('11/04/2061', { exact: true })).toBeVisible()
  await expectSound(page, 'generate-preview')
  await button(dialog, 'Créer 124 séances').click()
  await expect(page.getByText('124 événements créés avec succès !')).toBeVisible()

  await button(page, 'Générer séances').click()
  await fill(dialog, days)
  await button(dialog, "Voir l'aperçu").click()
  await expect(dialog).toContainText(/Aucune séance à créer.*124 séances existent déjà/)
  await button(dialog, 'Fermer').click()

  await book(club.admin, (await listed())[0])
  await button(page, 'Supprimer des séances générées').click()
  await fill(dialog, days)
  await button(dialog, 'Continuer').click()
  await expect(dialog).toContainText('Cette suppression annule 1 inscription.')
  await expectSound(page, 'remove-sessions')
  await button(dialog, 'Supprimer').click()
  await expect(page.getByText('124 séances supprimées')).toBeVisible({ timeout: 20_000 })
  expect(await listed()).toEqual([])
})

test('a closure is added, edited and deleted; school holidays are imported after a preview', async ({ page }) => {
  const dialog = page.getByRole('dialog')
  const row = (name) => rowsOf(page).filter({ hasText: name })
  const choose = (content) =>
    field(dialog, 'Fichier ICS').setInputFiles({
      name: 'Zone-B.ics',
      mimeType: 'text/calendar',
      buffer: Buffer.from(content),
    })
  await signInAt(page, 'coach@example.org', '/admin/holidays')

  await button(page, 'Nouvelle période').click()
  await fill(dialog, { Nom: 'Parquet refait', 'Premier jour': '2050-03-07', 'Dernier jour': '2050-03-01' })
  await button(dialog, 'Enregistrer').click()
  await expect(dialog.getByRole('alert')).toHaveText('Le dernier jour précède le premier')
  await expectSound(page, 'holiday-dialog')
  await fill(dialog, { 'Dernier jour': '2050-03-11' })
  await button(dialog, 'Enregistrer').click()
  await button(page, 'Modifier Parquet refait').click()
  await fill(dialog, { 'Dernier jour': '2050-03-18' })
  await button(dialog, 'Enregistrer').click()
  await expect(row('Parquet refait')).toContainText('18/03/2050')
  await expect(dialog).toBeHidden()
  await expectSound(page, 'holidays')

  await button(page, 'Importer').click()
  await choose('date;nom')
  await expect(dialog.getByRole('alert')).toContainText("Ce fichier n'est pas un calendrier")
  await choose(schoolCalendar(['Vacances de neige', '2050-02-19', '2050-03-08']))
  await expect(dialog).toContainText('du 19/02/2050 au 07/03/2050')
  await expectSound(page, 'holiday-import')
  await button(dialog, 'Importer 1 période').click()

  for (const name of ['Parquet refait', 'Vacances de neige']) {
    await button(page, `Supprimer ${name}`).click()
    await button(dialog, 'Supprimer').click()
    await expect(row(name)).toHaveCount(0)
  }
})
