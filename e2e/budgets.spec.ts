import { createEvent } from '#testing/events'
import { REQUESTS_A_SCREEN, requestsByScreen } from '../bench/screens'
import { signInAt } from './support/screens'
import { expect, test } from './support/test'

test('each screen keeps to its budget of API requests @once', async ({ page, club }) => {
  test.slow()
  const event = await createEvent(club.admin, [4])
  await signInAt(page, club.admin.email)

  const screens = [...(await requestsByScreen(page, event.id))]

  expect(Object.fromEntries(screens)).toMatchObject({
    '/calendar': ['/api/events', '/api/me'],
    '/admin/accounting/report': ['/api/accounting/entries', '/api/me'],
  })
  expect(screens.filter(([, asked]) => asked.length > REQUESTS_A_SCREEN)).toEqual([])
})
