import { readFile } from 'node:fs/promises'
import { expect } from '@playwright/test'
import { fecText, seasonOfEntries } from '#server/money/accounting/fec/fixtures'
import { parisDate } from '#shared/platform/format'
import { seasonOf } from '#shared/platform/season'
import { button, field } from './screens'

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

/** Opens the import from the periods' tab, and gives the dialog once it has been handed the file. */
export async function chooseFec(page, text, name = 'export.txt') {
  await page.goto('/admin/accounting/periods')
  await button(page, 'Importer un FEC').click()
  const dialog = page.getByRole('dialog')
  await field(dialog, 'Fichier des écritures comptables').setInputFiles({
    name,
    mimeType: 'text/plain',
    buffer: Buffer.from(text),
  })
  return dialog
}

export async function confirmFec(page) {
  await button(page.getByRole('dialog'), 'Importer').click()
  await expect(page.getByText(/écritures? importées? de/)).toBeVisible()
}

/** Last season's books, as `seasonOfEntries` describes them: a result of 3 450 €. */
export const lastSeasonsFec = () => fecText(seasonOfEntries(seasonOf(parisDate(new Date())) - 1))

/** As a signed-in treasurer or admin, with the places proposed. The club must have no closed period. */
export async function importFec(page, text = lastSeasonsFec()) {
  await chooseFec(page, text)
  await confirmFec(page)
}
