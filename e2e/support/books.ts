import { readFile } from 'node:fs/promises'
import { expect } from '@playwright/test'
import { button } from './screens'

export const JARGON = /débit|crédit\b|\b[4-7]\d{5}\b/i
export const tab = (page, name) =>
  page.getByRole('navigation', { name: 'Comptabilité' }).getByRole('link', { name }).click()
export const total = (page, label) => page.locator('.book-totals > div', { hasText: label }).locator('dd')

export async function save(page) {
  await button(page.getByRole('dialog'), 'Enregistrer').click()
  await expect(page.getByRole('dialog')).toBeHidden()
}

export async function downloadBy(page, name) {
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, name).click()])
  return { name: file.suggestedFilename(), bytes: await readFile(await file.path()) }
}
