import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { expect, test, type Page } from '@playwright/test'
import { DISPLAYS } from './displays'

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8')

/** Runs in the page, and sends back the faults alone: axe's whole report takes longer to carry than to make. */
async function findFaults(): Promise<string[]> {
  const { violations, incomplete } = await window.axe.run({
    runOnly: ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'],
    resultTypes: ['violations', 'incomplete'],
    selectors: false,
    preload: false,
    iframes: false,
  })
  // axe takes text in its background's own colour to be hidden on purpose.
  const invisible = incomplete
    .flatMap(({ nodes }) => nodes)
    .filter(({ any }) => any[0]?.data?.messageKey === 'equalRatio')
  const tooWide = [document.documentElement, ...document.querySelectorAll('dialog[open]')].filter(
    (box) => box.scrollWidth > box.clientWidth,
  )
  return [
    ...violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html).join(' | ')}`),
    ...invisible.map(({ html }) => `invisible: ${html}`),
    ...tooWide.map(({ localName }) => `scrolls sideways: <${localName}>`),
  ]
}

async function check(page: Page, name: string) {
  const faults = await page.evaluate(findFaults)
  if (process.env.SCREENSHOTS) {
    const fullPage = (await page.getByRole('dialog').count()) === 0
    await page.screenshot({ path: join(process.env.SCREENSHOTS, `${name}.png`), fullPage })
  }
  expect(faults, name).toEqual([])
}

async function showOn(page: Page, display: keyof typeof DISPLAYS) {
  const { viewport, colorScheme } = DISPLAYS[display]
  await page.setViewportSize(viewport)
  await page.emulateMedia({ colorScheme })
}

/** No axe violation and no sideways scroll, once loaded. With `SCREENSHOTS=folder`, also saves a picture. */
export async function expectSound(page: Page, name: string) {
  await expect(
    page.getByRole('status').filter({ hasText: 'Chargement' }).or(page.getByLabel('Chargement')),
  ).toHaveCount(0)
  if (await page.evaluate(() => !window.axe)) await page.evaluate(AXE)
  const { project, tags } = test.info()
  await check(page, `${name}-${project.name}`)
  if (!tags.includes('@once')) return

  await showOn(page, 'desktop')
  await check(page, `${name}-desktop`)
  await showOn(page, 'phone')
}
