import type { Browser, Page } from '@playwright/test'
import { inBrowser, medians, newPage, signIn, slowDown, timeToShow } from './browser'
import type { BenchClub } from './club'
import type { Figure } from './figure'

async function openList(page: Page, row = 'tbody tr'): Promise<number> {
  const shown = await timeToShow(page, '/admin/users', [row])
  // Offered once the whole list is in.
  await page.getByRole('button', { name: 'Exporter la liste en CSV' }).waitFor()
  await page.waitForLoadState('networkidle')
  await page.goto('about:blank')
  return shown
}

/** Signs in, and gives a way to time the member list on a new phone that holds nothing but that sign-in. */
export async function listVisits(
  browser: Browser,
  site: string,
  email: string,
): Promise<() => Promise<Record<keyof typeof LIST_NAMES, number>>> {
  const first = await newPage(browser, site, 360)
  await signIn(first, email)
  const signedIn = await first.evaluate(() => ({ ...sessionStorage }))
  await first.close()

  return async () => {
    const page = await newPage(browser, site, 360)
    await page.goto('/robots.txt')
    await page.evaluate((items) => void Object.assign(sessionStorage, items), signedIn)
    await slowDown(page)
    const empty = await openList(page)
    // Chrome keeps a script's compiled code from its second use on.
    await openList(page)
    const warm = await openList(page)
    // Until then the rows are a still.
    const live = await openList(page, 'tbody tr:not([inert] *)')
    await page.close()
    return { empty, warm, live }
  }
}

export const LIST_NAMES = {
  warm: 'Member list, first rows: warm cache',
  live: 'The same, until it answers a tap',
  empty: 'Member list, first rows: empty cache',
}

export const measureLists = ({ url, admin }: BenchClub): Promise<Figure[]> =>
  inBrowser(async (browser) => {
    const shown = await medians(await listVisits(browser, url, admin.email))
    return (['warm', 'live', 'empty'] as const).map((cache) => ({
      name: LIST_NAMES[cache],
      value: shown(cache),
      unit: 'ms',
    }))
  })
