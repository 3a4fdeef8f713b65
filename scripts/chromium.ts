import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { chromium } from '@playwright/test'

// The headless shell first: it opens a page for much less.
const NAMES = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome.exe',
]
const ON_MACOS = '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome'

/** The browser named by `CHROMIUM_PATH`, else one on the PATH, else Playwright's own if it has been fetched. */
export function findChromium(): string | undefined {
  const { CHROMIUM_PATH, PATH = '' } = process.env
  const onPath = NAMES.flatMap((name) => PATH.split(delimiter).map((folder) => join(folder, name)))
  return (CHROMIUM_PATH ? [CHROMIUM_PATH] : [...onPath, ON_MACOS, chromium.executablePath()]).find(existsSync)
}
