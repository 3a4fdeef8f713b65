import { REQUESTS_A_SCREEN, requestsByScreen } from '../bench/screens'
import { signInAt } from './support/screens'
import { expect, test } from './support/test'

/** These put several panels side by side, each with its own request. */
const OVER_BUDGET = {
  '/expenses': 4,
  '/settings': 4,
  '/admin/accounting': 3,
  '/admin/licences': 3,
  '/admin/preinscriptions': 3,
  '/admin/privacy': 3,
  '/admin/transfers': 3,
}

test('each screen of the sidebars keeps to its budget of API requests @once', async ({ page, club }) => {
  await signInAt(page, club.admin.email)

  const screens = [...(await requestsByScreen(page))]

  expect(Object.fromEntries(screens)).toMatchObject({
    '/calendar': ['/api/me', '/api/events'],
    '/admin/users': ['/api/me', '/api/users'],
  })
  expect(screens.filter(([path, asked]) => asked.length > (OVER_BUDGET[path] ?? REQUESTS_A_SCREEN))).toEqual([])
})
