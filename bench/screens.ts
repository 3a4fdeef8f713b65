import type { Page, Request } from '@playwright/test'
import { inBrowser, newPage, signIn, usable } from './browser'
import type { BenchClub } from './club'
import type { Figure } from './figure'

export const REQUESTS_A_SCREEN = 2

async function requestsFor(page: Page, path: string): Promise<string[]> {
  const asked: string[] = []
  function note(request: Request): void {
    const { pathname } = new URL(request.url())
    if (request.resourceType() === 'fetch' && pathname.startsWith('/api/')) asked.push(pathname)
  }
  // So that nothing is counted from the screen before.
  await page.goto('about:blank')
  page.on('request', note)
  await page.goto(path)
  await usable(page)
  page.off('request', note)
  return asked
}

/** By address, what each screen of the two sidebars asks of the API when it is opened afresh, by a signed-in admin. */
export async function requestsByScreen(page: Page, more: string[] = []): Promise<Map<string, string[]>> {
  const paths = new Set(['/dashboard', '/admin', ...more])
  const requests = new Map<string, string[]>()
  // A set's loop reaches what is added on the way.
  for (const path of paths) {
    requests.set(path, await requestsFor(page, path))
    const links = await page.locator('#menu a').evaluateAll((all) => all.map((link) => link.getAttribute('href')))
    for (const link of links) if (link && /^\/[\w/-]*$/.test(link) && link !== '/logout') paths.add(link)
  }
  return requests
}

export const measureScreens = ({ url, admin, session }: BenchClub): Promise<Figure[]> =>
  inBrowser(async (browser) => {
    const page = await newPage(browser, url, 1280)
    await signIn(page, admin.email)
    const screens = [...(await requestsByScreen(page, [`/events/${session.id}`]))]
    const over = screens.filter(([, asked]) => asked.length > REQUESTS_A_SCREEN)
    const named = over.map(([path, asked]) => `; ${path}: ${asked.length}`).join('')
    return [
      {
        name: 'API requests before a screen is usable',
        value: Math.max(...screens.map(([, asked]) => asked.length)),
        unit: '',
        atMost: REQUESTS_A_SCREEN,
        note: `${screens.length - over.length} of ${screens.length} screens within${named}`,
      },
    ]
  })
