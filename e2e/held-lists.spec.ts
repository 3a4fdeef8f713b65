import { enterMember } from '#server/people/members/families/fixtures'
import { erase, findUser, saveUser } from '#server/people/members/fixtures'
import { changeSettings } from '#server/site/pages/settings/fixtures'
import { button, expectSound, navigate, signInAt } from './support/screens'
import { expect, test } from './support/test'

const heldLists = (page) =>
  page.evaluate(async () =>
    (await caches.has('volant.lists')) ? (await (await caches.open('volant.lists')).keys()).length : 0,
  )

/** Comes back to the tab once its lists are stale. */
const comeBack = (page) =>
  page.evaluate(() => {
    const { now } = Date
    Date.now = () => now() + 11_000
    dispatchEvent(new Event('visibilitychange'))
  })

test('a list opens on what the device holds, until that is checked or the sign-in changes @once', async ({
  page,
  context,
  club,
}) => {
  const secretary = await club.person({ roles: ['secretary', 'coach'] })
  const gone = await enterMember(club.admin, { firstName: 'Ysée', lastName: 'Partante' })
  const exportButton = button(page, 'Exporter la liste en CSV')
  await signInAt(page, secretary.email)
  await page.goto('/admin/memberships')
  await expect.poll(() => heldLists(page)).toBe(1)
  await page.goto('/admin/users')
  await expect.poll(() => heldLists(page)).toBe(2)

  await test.step('with no answer, it is shown and nothing can be done to it', async () => {
    await erase(club.admin, gone)
    const waiting = []
    await page.route('**/api/users', (route) => waiting.push(route), { times: 1 })
    await page.reload()
    await expect(page.getByText('La liste date de votre dernière visite : mise à jour...')).toBeVisible()
    await expect(button(page, 'Modifier Ysée Partante')).toBeDisabled()
    await expect(exportButton).toBeHidden()
    await expectSound(page, 'list-held')

    await expect.poll(() => waiting.length).toBe(1)
    await waiting[0].fulfill({ status: 500, json: {} })
    await expect(page.getByText('La liste date de votre dernière visite.')).toBeVisible()
    await expect(exportButton).toBeHidden()
  })

  await test.step('whoever was erased leaves it, and takes the other lists along', async () => {
    await button(page, 'Réessayer').click()
    await expect(exportButton).toBeVisible()
    await expect(page.getByText('Ysée Partante')).toBeHidden()
    await expect.poll(() => heldLists(page)).toBe(1)

    const reply = page.waitForResponse('**/api/users')
    await page.reload()
    expect((await (await reply).json()).items).toEqual([])
    await expect(exportButton).toBeVisible()
    await expect(page.locator('tbody tr').first()).toContainText('Joueuse')
  })

  await test.step('a confirmed list outlives a refresh, but a failed check confirms nothing', async () => {
    const anyTwo = page.getByRole('heading', { name: 'Comparer deux fiches' })
    await page.getByRole('link', { name: 'Doublons' }).click()
    await expect(anyTwo).toBeVisible()
    const waiting = []
    await page.route('**/api/users', (route) => waiting.push(route))
    await comeBack(page)
    await expect.poll(() => waiting.length).toBe(1)
    await expect(anyTwo).toBeVisible()
    await waiting[0].fulfill({ status: 500, json: {} })
    await expect(button(page, 'Réessayer')).toBeVisible()
    await expect(anyTwo).toBeVisible()

    await page.route('**/api/users', (route) => route.fulfill({ status: 500, json: {} }))
    await page.goBack()
    await expect(page.getByRole('table')).toBeVisible()
    await expect(page.getByText('La liste date de votre dernière visite.')).toBeVisible()
    await expect(exportButton).toBeHidden()

    await page.getByRole('link', { name: 'Doublons' }).click()
    await expect(button(page, 'Voir les fusions récentes')).toBeVisible()
    await expect(page.getByText('La liste date de votre dernière visite.')).toBeVisible()
    await expect(anyTwo).toBeHidden()
    await page.unroute('**/api/users')
  })

  await test.step('any list that has lost someone takes the others along', async () => {
    const other = await enterMember(club.admin, { firstName: 'Maé', lastName: 'Partante' })
    await page.goto('/admin/licences')
    await expect.poll(() => heldLists(page)).toBe(2)
    await erase(club.admin, other)
    await page.reload()
    await expect(exportButton).toBeVisible()
    await expect.poll(() => heldLists(page)).toBe(1)
  })

  await test.step('a role taken away empties it, from any screen', async () => {
    await saveUser(club.admin, await findUser(club.admin, secretary.memberId), { roles: ['secretary'] })
    await page.goto('/dashboard')
    await expect.poll(() => heldLists(page)).toBe(0)
  })

  await test.step('signing out empties it', async () => {
    await page.goto('/admin/users')
    await expect.poll(() => heldLists(page)).toBe(1)
    await navigate(page, 'Déconnexion')
    await expect.poll(() => page.evaluate(() => sessionStorage.length)).toBe(0)
    await expect.poll(() => heldLists(page)).toBe(0)
  })

  await test.step('a closed tab leaves no name on the disk, and its copy goes at the next visit', async () => {
    await signInAt(page, club.admin.email)
    await page.goto('/admin/users')
    await expect.poll(() => heldLists(page)).toBe(1)
    await page.close()
    const next = await context.newPage()
    await next.goto('/robots.txt')
    const left = await next.evaluate(async () => {
      const [sealed] = await (await caches.open('volant.lists')).matchAll()
      return (await sealed.text()) + JSON.stringify(localStorage)
    })
    expect(left).not.toMatch(/example\.org|firstName/)
    await next.goto('/login')
    await expect.poll(() => heldLists(next)).toBe(0)
  })
})

const NEVER_ENDS = 'self.isStuck = true; await new Promise(() => {})'

/** What the member list shows when the app's own script never starts. */
async function withoutTheApp(page, address = '/admin/users') {
  await page.route(
    '**/assets/mount-*.js',
    (route) => route.fulfill({ contentType: 'text/javascript', body: NEVER_ENDS }),
    { times: 1 },
  )
  await page.goto(address)
  await page.waitForFunction(() => self.isStuck)
  return page.evaluate(() => document.querySelector('#root > [inert]')?.textContent ?? '')
}

test('the member list shows a still while the app starts, for as long as its copy lasts', async ({ page, club }) => {
  const gone = await enterMember(club.admin, { firstName: 'Ysée', lastName: 'Aaa' })
  const { colour } = await club.admin.call('GET /api/settings')
  await changeSettings(club.admin, { colour: '#1b53a8' })
  const exportButton = button(page, 'Exporter la liste en CSV')
  await signInAt(page, club.admin.email)
  await page.goto('/admin/users')
  await expect(exportButton).toBeVisible()
  const looks = () =>
    page.evaluate(() => [
      document.querySelector('tbody td').getBoundingClientRect().toJSON(),
      getComputedStyle(document.querySelector('header')).backgroundColor,
    ])
  await page.evaluate(() => document.fonts.ready)
  const drawn = await looks()

  expect(await withoutTheApp(page)).toContain('Ysée Aaa')
  await page.evaluate(() => document.fonts.ready)
  expect(await looks()).toEqual(drawn)
  expect(await withoutTheApp(page, '/admin/users?status=pending')).toBe('')
  await changeSettings(club.admin, { colour })

  await test.step('an app that fails to download says so, in its place', async () => {
    // The failure is expected here.
    page.context().removeAllListeners('weberror')
    for (const lost of ['**/assets/mount-*.js', '**/assets/libraries-*.js']) {
      await page.route(lost, (route) => route.abort())
      await page.goto('/admin/users')
      await expect(page.getByRole('alert')).toContainText("Le site n'a pas pu être chargé.")
      await expect(page.locator('table')).toHaveCount(0)
      await page.unroute(lost)
    }
  })

  await test.step('whoever was erased leaves it, even on a searched list', async () => {
    await erase(club.admin, gone)
    await page.goto('/admin/users?sort=age')
    await expect(exportButton).toBeVisible()
    expect(await withoutTheApp(page)).toBe('')
    await page.reload()
    await expect(exportButton).toBeVisible()
    expect(await withoutTheApp(page)).toMatch(/^(?!.*Ysée Aaa).*Gestion des utilisateurs/)
  })

  await test.step('a token that has expired shows none', async () => {
    await page.clock.setFixedTime(Date.now() + 2 * 3_600_000)
    expect(await withoutTheApp(page)).toBe('')
  })
})

test('a renewed token that lacks a role opens no held list @once', async ({ page, club }) => {
  const secretary = await club.person({ roles: ['secretary'] })
  await signInAt(page, secretary.email)
  await page.goto('/admin/users')
  await expect.poll(() => heldLists(page)).toBe(1)
  await saveUser(club.admin, await findUser(club.admin, secretary.memberId), { roles: [] })
  await page.route(/\/api\/(me|users)\b/, () => undefined)
  await page.clock.setFixedTime(Date.now() + 2 * 3_600_000)
  await page.reload()
  await expect.poll(() => heldLists(page)).toBe(0)
  await expect(page.getByRole('table')).toBeHidden()
})

test('a list works on a device whose storage is full @once', async ({ page, club }) => {
  await page.addInitScript(() => {
    Cache.prototype.put = () => Promise.reject(new DOMException('Full', 'QuotaExceededError'))
  })
  await signInAt(page, club.admin.email)
  await page.goto('/admin/users')
  await expect(button(page, 'Exporter la liste en CSV')).toBeVisible()
  await page.reload()
  await expect(button(page, 'Exporter la liste en CSV')).toBeVisible()
  expect(await heldLists(page)).toBe(0)
})
