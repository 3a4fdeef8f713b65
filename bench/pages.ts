import { gzipSync } from 'node:zlib'
import type { Browser, Page } from '@playwright/test'
import { sum } from '#shared/platform/money'
import { inBrowser, medians, newPage, signIn, slowDown, timeToShow } from './browser'
import type { BenchClub } from './club'
import type { Figure } from './figure'

type Marks = Record<'lcp' | 'cls' | 'shown', number>

const EVENT = 'main a[href^="/events/"]'
const ARTICLE = 'main a[href^="/blog/"]'

/** Runs in the page. */
const WATCH = `
  const marks = (window.marks = { lcp: 0, cls: 0 })
  const watch = (type, note) =>
    new PerformanceObserver((list) => list.getEntries().forEach(note)).observe({ type, buffered: true })
  watch('largest-contentful-paint', ({ startTime }) => (marks.lcp = startTime))
  watch('layout-shift', ({ value }) => (marks.cls += value))`

async function visit(page: Page, path: string, selectors: string[]): Promise<Marks> {
  const watch = await page.addInitScript(WATCH)
  const shown = await timeToShow(page, path, selectors)
  // The shifts of the app's taking over count too.
  await page.waitForLoadState('networkidle')
  await watch.dispose()
  return { ...(await page.evaluate<Omit<Marks, 'shown'>>('marks')), shown }
}

/** A first visit, to any release. */
export async function visitHome(browser: Browser, site: string): Promise<Marks & { scriptBytes: number }> {
  const page = await newPage(browser, site, 360)
  const scripts: Promise<Buffer>[] = []
  page.on('response', (response) => response.url().endsWith('.js') && scripts.push(response.body()))
  await slowDown(page)
  const marks = await visit(page, '/', [EVENT, ARTICLE])
  const scriptBytes = sum((await Promise.all(scripts)).map((script) => gzipSync(script).length))
  await page.close()
  return { ...marks, scriptBytes }
}

export const measurePages = ({ url, parent }: BenchClub): Promise<Figure[]> =>
  inBrowser(async (browser) => {
    // The local stack publishes the site at its first visit.
    await fetch(url)
    const home = await medians(() => visitHome(browser, url))

    const page = await newPage(browser, url, 360)
    await signIn(page, parent.email)
    await slowDown(page)
    const dashboard = await medians(() => visit(page, '/dashboard', [EVENT]))
    return [
      { name: 'Home page, cold: LCP', value: home('lcp'), unit: 'ms', atMost: 800 },
      { name: 'Home page, cold: events and articles shown', value: home('shown'), unit: 'ms', atMost: 490 },
      { name: 'Home page, cold: CLS', value: home('cls'), unit: '', atMost: 0.02 },
      { name: "A visitor's JavaScript, gzipped", value: home('scriptBytes') / 1000, unit: 'kB', atMost: 150 },
      { name: "A returning member's dashboard: usable", value: dashboard('shown'), unit: 'ms', atMost: 1000 },
    ]
  })
