import type { Page } from '@playwright/test'
import { inBrowser, medians, newPage, signIn } from './browser'
import { nameOf, type BenchClub } from './club'
import { percentile, type Figure } from './figure'

/** The processor time that the page's main thread spends on each key, through to the painted list. */
async function typeName(page: Page): Promise<Record<'slowest' | 'usual', number>> {
  await page.goto('/admin/users')
  // Offered once the whole list is in.
  await page.getByRole('button', { name: 'Exporter la liste en CSV' }).waitFor()
  const box = await page.getByRole('searchbox').elementHandle()

  const session = await page.context().newCDPSession(page)
  await session.send('Performance.enable', { timeDomain: 'threadTicks' })
  async function busyMs(): Promise<number> {
    await page.waitForTimeout(200)
    const { metrics } = await session.send('Performance.getMetrics')
    return (metrics.find(({ name }) => name === 'TaskDuration')?.value ?? NaN) * 1000
  }

  const { firstName, lastName } = nameOf(100)
  const keys = [...`${firstName} ${lastName}`].map((key) => () => page.keyboard.type(key))
  const costs: number[] = []
  let before = await busyMs()
  // Entering the box counts as a key, since the list gets ready then.
  for (const press of [() => box?.focus(), ...keys]) {
    await press()
    const after = await busyMs()
    costs.push(after - before)
    before = after
  }
  await page.locator('tbody tr').first().getByText(lastName).first().waitFor()
  await session.detach()
  return { slowest: Math.max(...costs), usual: percentile(costs, 50) }
}

export const measureSearch = ({ url, admin }: BenchClub): Promise<Figure[]> =>
  inBrowser(async (browser) => {
    const page = await newPage(browser, url, 1280)
    await signIn(page, admin.email)
    const key = await medians(() => typeName(page))
    const note = `median ${Math.round(key('usual'))}`
    return [{ name: 'Search among the members: slowest key', value: key('slowest'), unit: 'ms', atMost: 50, note }]
  })
