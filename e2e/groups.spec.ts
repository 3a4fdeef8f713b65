import { createGroup, joinGroup, seancesNamed } from '#server/life/groups/fixtures'
import { addChild } from '#server/people/cast'
import { formatTime, parisDate } from '#shared/platform/format'
import { seasonAt } from '#shared/platform/season'
import { addDays, weekday } from '#shared/platform/time'
import { button, expectSound, field, fill, signInAt } from './support/screens'
import { expect, test } from './support/test'

const today = parisDate(new Date())
const season = seasonAt(new Date())

// The timetable is the whole club's, so the next journey must find it as it was.
let before
test.beforeEach(async ({ club }) => {
  before = (await club.admin.call('GET /api/groups', { query: {} })).items.map(({ id }) => id)
})
test.afterEach(async ({ club }) => {
  for (const { id } of (await club.admin.call('GET /api/groups', { query: {} })).items)
    if (!before.includes(id)) await club.admin.call('DELETE /api/groups/{id}', { params: { id } })
  await club.stream.idle()
})

/** Generates the group's next weeks. The demo club already has the other groups'. */
async function seancesOf(club, { name }, from, weeks) {
  const days = { from, to: addDays(from, 7 * weeks - 1) }
  await club.admin.call('POST /api/events/generate', { body: { ...days, skipHolidays: false } })
  return seancesNamed(club.admin, name, days)
}

test("a child joins a new group, is excused in two taps, and is on the coach's sheet with a number @once", async ({
  page,
  club,
}) => {
  const dialog = page.getByRole('dialog')
  const parent = await club.person({ firstName: 'Maud', phone: '06 39 98 00 41' })
  await addChild([parent], { firstName: 'Zélie', lastName: 'Groupe', birthDate: `${season - 8}-03-03` })

  await signInAt(page, 'coach@example.org', '/admin/groups')
  await expectSound(page, 'admin-groups')
  await button(page, 'Nouveau groupe').click()
  await fill(dialog, { Nom: 'Poussins du soir', Début: '23:59', Fin: '23:00', 'Âge minimum': '7', 'Âge maximum': '9' })
  await field(dialog, 'Jour').selectOption(String(weekday(today)))
  await button(dialog, 'Enregistrer').click()
  await expect(dialog.getByRole('alert')).toHaveText('La fin doit être postérieure au début')
  await fill(dialog, { Fin: '00:00' })
  await button(dialog, 'Ajouter un entraîneur').click()
  await dialog.getByRole('searchbox').fill('corentin')
  await button(dialog, 'Choisir Corentin Amorti').click()
  await expectSound(page, 'group-dialog')
  await button(dialog, 'Enregistrer').click()
  await expect(page.getByRole('heading', { name: 'Poussins du soir' })).toBeVisible()
  const [seance] = await seancesOf(club, { name: 'Poussins du soir' }, today, 1)

  await signInAt(page, parent.email, '/groups')
  const card = page.getByRole('region', { name: 'Poussins du soir' })
  await expect(button(card, 'Inscrire : Maud')).toBeHidden()
  await button(card, 'Inscrire : Zélie').click()
  await expect(card).toContainText('Zélie Dans le groupe')
  await expectSound(page, 'my-groups')

  await page.goto('/dashboard')
  const mine = page.getByRole('region', { name: 'Mes prochaines inscriptions' })
  await button(mine, 'Signaler une absence').click()
  await expectSound(page, 'absence')
  await button(dialog, 'Prévenir le club').click()
  await expect(mine).toContainText('Zélie : Absence signalée')
  await expectSound(page, 'dashboard-absence')
  await button(mine, "Retirer l'absence").click()
  await button(mine, 'Signaler une absence').click()
  await fill(dialog, { 'Dernier jour': addDays(today, 10), 'Motif (facultatif)': 'Varicelle' })
  await button(dialog, 'Prévenir le club').click()
  await expect(mine).toContainText('Absence signalée du')

  await signInAt(page, 'coach@example.org', `/admin/attendance/${seance.id}`)
  const sheet = page.getByRole('region', { name: 'Feuille de présence' })
  await expect(sheet.getByRole('listitem')).toContainText(/Zélie Groupe.*Absence signalée.*Varicelle.*non signée/)
  await expect(sheet.getByRole('link', { name: /Appeler pour Zélie.*Maud/ })).toHaveAttribute('href', 'tel:0639980041')
  await expect(sheet.getByRole('status')).toHaveText('0 présent, 0 attendu, 1 excusé')
  await expectSound(page, 'group-sheet')
})

test('a change of hour is previewed, moves the séances from its day, and a closure then cancels some @once', async ({
  page,
  club,
}) => {
  const dialog = page.getByRole('dialog').last()
  const from = addDays(today, 1)
  const group = await createGroup(club.admin, {
    name: 'Vétérans',
    times: [{ weekday: weekday(from), from: '07:00', to: '08:00' }],
  })
  const member = await club.person()
  await joinGroup(member, group, member.memberId, seasonAt(addDays(from, 14)))
  const [, , byHand] = await seancesOf(club, group, from, 4)
  const hours = async () =>
    (await seancesOf(club, group, from, 4)).map(
      ({ startsAt, cancellation }) => cancellation?.reason ?? formatTime(startsAt),
    )

  await signInAt(page, 'coach@example.org', `/admin/events/${byHand.id}`)
  await button(page, 'Modifier').click()
  await fill(dialog, { Fin: `${parisDate(byHand.startsAt)}T07:45` })
  await expect(field(dialog, 'Fin du créneau')).toHaveValue(/T07:45$/)
  await button(dialog, 'Enregistrer').click()
  await page.getByRole('link', { name: 'Groupe', exact: true }).click()
  await expect(page.getByRole('heading', { name: 'Inscrits' })).toBeVisible()
  await expectSound(page, 'admin-group')

  await button(page, 'Modifier').click()
  await fill(dialog, { Début: '07:30', Fin: '08:30', 'À partir du': addDays(from, 7) })
  await button(dialog, 'Continuer').click()
  await expect(dialog).toContainText(/2 séances déplacées.*1 séance modifiée à la main.*07:00 – 07:45.*1 personne/)
  await expectSound(page, 'group-preview')
  await button(dialog, 'Appliquer').click()
  await expect(page.getByText('Groupe enregistré')).toBeVisible()
  await club.stream.idle()
  expect(await hours()).toEqual(['07:00', '07:30', '07:00', '07:30'])
  expect((await club.mailsTo(member.email)).filter(({ body }) => body.text.includes('07:30'))).toHaveLength(1)
  await page.goto('/')
  await expect(page.locator('#horaires')).toContainText('Vétérans07h00 – 08h00')

  await page.goto('/admin/groups')
  await page.getByRole('link', { name: 'Vacances et fermetures' }).click()
  await button(page, 'Nouvelle période').click()
  await fill(dialog, { Nom: 'Toiture', 'Premier jour': addDays(from, 21), 'Dernier jour': addDays(from, 21) })
  await button(dialog, 'Enregistrer').click()
  await expect(dialog.getByRole('list')).toContainText('Vétérans')
  await expectSound(page, 'closure-offer')
  await button(dialog, 'Annuler ces séances').click()
  await expect.poll(hours).toEqual(['07:00', '07:30', '07:00', 'Toiture'])
  await button(page, 'Supprimer Toiture').click()
  await expect(dialog.getByRole('checkbox')).toBeChecked()
  await button(dialog, 'Supprimer').click()
  await expect.poll(hours).toEqual(['07:00', '07:30', '07:00', '07:30'])
})
