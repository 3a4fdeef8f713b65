import { png, upload } from '#local/files'
import { createEvent } from '#server/life/events/fixtures'
import { createArticle, createPage, createPlan, createTeam } from '#server/site/articles/fixtures'
import { changeSettings } from '#server/site/pages/settings/fixtures'
import { takenOver } from './support/rendered'
import { button, signInAt } from './support/screens'
import { expect, test } from './support/test'

test.use({ emptyClub: 'rendered' })

const NAME = "Amicale des <Volants> d'Œuf"
const PAGES = {
  '/': NAME,
  '/teams': 'Nos équipes',
  '/blog': 'Actualités du club',
  '/blog/la-montee': 'La montée',
  '/pages/le-bureau': 'Le bureau',
}

test.beforeAll(async ({ club: { admin, stream } }) => {
  const picture = () => upload(admin, 'image', png())
  await changeSettings(admin, { name: NAME, colour: '#1b53a8', logoUploadId: await picture() })
  await createEvent(admin, [4], { title: 'Simple du jeudi' })
  const content = '## Bravo\n- Une **belle** saison\n\n![Ailleurs](https://example.org/a.png)'
  await createArticle(admin, { title: 'La montée', content, imageUploadId: await picture() })
  await createPage(admin)
  await createTeam(admin)
  await createPlan(admin)
  await stream.idle()
})

/** Holds back the app's scripts and style sheets, until the function that it gives is called. */
async function holdApp(page) {
  let release
  const released = new Promise((resolve) => (release = resolve))
  await page.route(/\/assets\/.*\.(js|css)$/, (route) => released.then(() => route.continue()))
  return release
}

/** Each element's place and looks. It also marks them, which tells one that the app has kept from a copy. */
const drawing = (page) =>
  page.locator('#root :not(link, svg *, .menu-button svg)').evaluateAll(async (elements) => {
    await document.fonts.ready
    return elements.map((element) => {
      const { color, backgroundColor, border, borderRadius, font } = getComputedStyle(element)
      const box = Object.values(element.getBoundingClientRect().toJSON())
      element.mark ??= Math.random()
      return [element.localName, element.mark, box, color, backgroundColor, border, borderRadius, font].join()
    })
  })

test('each public page paints from its HTML alone, and the app takes it over as it is @once', async ({ page }) => {
  const calls = []
  page.on('request', (request) => request.resourceType() === 'fetch' && calls.push(request.url()))
  for (const [path, heading] of Object.entries(PAGES)) {
    const release = await holdApp(page)
    await page.goto(path, { waitUntil: 'commit' })
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(heading)
    await expect(page.getByRole('contentinfo')).toBeVisible()
    await page.evaluate(() => scrollTo(0, 200))
    const [painted, title] = [await drawing(page), await page.title()]

    release()
    await takenOver(page)
    await button(page, 'Menu').evaluate((menu) => menu.click())
    await expect(page.locator('#menu')).toBeVisible()
    await button(page, 'Menu').evaluate((menu) => menu.click())
    // React takes the screen over after its layout.
    await page.evaluate(() => new Promise(requestIdleCallback))
    expect(await drawing(page)).toEqual(painted)
    await expect(page).toHaveTitle(title)
    await page.unrouteAll()
  }
  expect(calls).toEqual([])
})

test('a link works before the app is there, and a button as soon as it is @once', async ({ page }) => {
  const release = await holdApp(page)
  await page.goto('/', { waitUntil: 'commit' })
  await page.getByRole('link', { name: 'Lire la suite' }).click({ noWaitAfter: true })
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('La montée')
  await button(page, 'Menu').click()
  release()
  await page.locator('#menu').getByRole('link', { name: 'Équipes' }).click()
  await expect(page.getByRole('heading', { name: 'Équipe 1' })).toBeVisible()
})

test('a page stays readable when its styles or its screen fail to download, and a button tries again @once', async ({
  page,
}) => {
  for (const lost of [/\/assets\/.*\.css$/, /\/assets\/article-page-.*\.js$/]) {
    await page.route(lost, (route) => route.abort())
    await page.goto('/blog/la-montee', { waitUntil: 'networkidle' })
    await expect(page.locator('script#page')).toBeAttached()
    await expect(page.getByRole('listitem')).toHaveText('Une belle saison')
    await page.unrouteAll()
    await expect(async () => {
      await button(page, 'Menu').click()
      await takenOver(page)
    }).toPass()
  }
})

test('search engines are told to leave out an address that names nothing, and no other @once', async ({ page }) => {
  const robots = page.locator('head meta[name=robots]')
  for (const path of ['/pages/inconnue', '/events/inconnu', '/blog/inconnu']) {
    await page.goto(path)
    await expect(robots).toHaveAttribute('content', 'noindex')
  }
  await page.getByRole('link', { name: 'Retour aux articles' }).click()
  await expect(page.getByRole('heading', { name: 'La montée' })).toBeVisible()
  await expect(robots).toHaveCount(0)
})

test.describe('with the service worker', () => {
  test.use({ serviceWorkers: 'allow' })

  test('a page that is refused opens from the kept app @once', async ({ page, context, club }) => {
    await signInAt(page, club.admin.email)
    await page.waitForFunction(() => navigator.serviceWorker.controller)
    // The refusal is expected here.
    context.removeAllListeners('response')
    await context.route(
      ({ pathname }) => pathname === '/teams',
      (route) => route.fulfill({ status: 503, body: 'Service Unavailable' }),
    )
    expect(await (await page.goto('/teams')).text()).toContain('<div id="root"></div>')
    await expect(page.getByRole('heading', { name: 'Équipe 1' })).toBeVisible()
  })
})

test("a member is never shown a visitor's page @once", async ({ page, club }) => {
  await signInAt(page, club.admin.email)
  const release = await holdApp(page)
  await page.goto('/', { waitUntil: 'commit' })
  await expect(page.locator('.hero')).toBeAttached()
  await expect(page.locator('.hero')).toBeHidden()
  release()
  await expect(page.getByRole('link', { name: 'Accéder à mon espace' })).toBeVisible()
  await expect(button(page, "S'inscrire")).toBeVisible()
})

test.describe('with JavaScript off', () => {
  test.use({ javaScriptEnabled: false })

  test('a visitor reads the events, an article and the teams @once', async ({ page }) => {
    await page.goto('/')
    await expect(page.getByRole('heading', { name: 'Simple du jeudi' })).toBeVisible()
    await expect(page.locator('.hero')).toHaveCSS('display', 'grid')
    await page.getByRole('link', { name: 'Lire la suite' }).click()
    await expect(page.getByRole('listitem')).toHaveText('Une belle saison')
    await page.locator('#menu').getByRole('link', { name: 'Équipes' }).click()
    await expect(page.getByRole('heading', { name: 'Équipe 1' })).toBeVisible()
  })
})
