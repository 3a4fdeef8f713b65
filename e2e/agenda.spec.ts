import { readFile } from 'node:fs/promises'
import { hoursOn, remindersTo, sweepOnEve, unusedDay } from '#server/life/events/agenda/fixtures'
import { book, createEvent, rosterOf } from '#server/life/events/fixtures'
import { linkIn } from '#testing/mail'
import { button, expectSound, signInAt } from './support/screens'
import { expect, test } from './support/test'

test('a member adds an event, subscribes to the feed, and gives a seat back from a reminder @once', async ({
  page,
  club,
}) => {
  const [member, day] = [await club.person({ firstName: 'Inès' }), unusedDay()]
  const event = await createEvent(club.admin, [4], { title: 'Double mixte', ...hoursOn(day) })
  await book(member, event)

  await page.goto(`/events/${event.id}`)
  const downloading = page.waitForEvent('download')
  await button(page, 'Ajouter à mon agenda').click()
  const file = await downloading
  expect(file.suggestedFilename()).toBe('Double mixte.ics')
  expect(await readFile(await file.path(), 'utf8')).toContain('SUMMARY:Double mixte')

  await sweepOnEve(club, day)
  await page.goto(linkIn((await remindersTo(club, member.email))[0]))
  await expect(page.getByRole('heading', { name: 'Inès : Double mixte' })).toBeVisible()
  await expectSound(page, 'release')
  await button(page, 'Inès ne viendra pas').click()
  await expect(page.getByText('Place libérée')).toBeVisible()
  expect((await rosterOf(club.admin, event)).confirmed).toEqual([])

  await signInAt(page, member.email, '/settings')
  await button(page, 'Afficher mon lien').click()
  const url = await page.getByText(/bookings\.ics$/).innerText()
  expect((await fetch(url)).status).toBe(200)
  await expect(page.getByRole('link', { name: 'Ouvrir dans mon agenda' })).toHaveAttribute('href', /^webcal:/)
  await expectSound(page, 'calendar-feed')
  await button(page, 'Désactiver ce lien').click()
  await button(page, 'Désactiver').click()
  await expect(page.getByText('Lien désactivé')).toBeVisible()
  expect((await fetch(url)).status).toBe(404)
})
