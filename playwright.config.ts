import { defineConfig } from '@playwright/test'
import { DISPLAYS } from './e2e/support/displays'
import { findChromium } from './scripts/chromium'

const executablePath = findChromium()

const UNWANTED_FEATURES = [
  // The full browser would start a spare page and draw its own toolbar for each journey.
  'SpareRendererForSitePerProcess,PreloadTopChromeWebUI,InitialWebUI,WebUIOmniboxPopup,WebUIOmniboxAimPopup',
  // This list replaces Playwright's, which works round bugs and keeps the browser off the network.
  'AvoidUnnecessaryBeforeUnloadCheckSync,AvoidCorsURLLoaderRestartOnRedirect,DestroyProfileOnBrowserClose,PaintHolding',
  'ThirdPartyStoragePartitioning,HttpsUpgrades,HttpsFirstBalancedModeAutoEnable,LensOverlay',
  'MediaRouter,OptimizationHints,NetworkTimeServiceQuerying,AimEnabled,PreconnectToSearch',
].join()

export default defineConfig({
  testDir: 'e2e',
  testMatch: '*.spec.ts',
  globalSetup: './e2e/support/build.ts',
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  reporter: 'list',
  // Limits for a stuck test, not measures of speed.
  timeout: 180_000,
  expect: { timeout: 20_000 },
  use: {
    locale: 'fr-FR',
    // Far from Paris, so that a screen leaning on the device's zone fails here.
    timezoneId: 'America/Martinique',
    // It would hide requests from `page.route`. The journeys about it allow it.
    serviceWorkers: 'block',
    reducedMotion: 'reduce',
    actionTimeout: 20_000,
    screenshot: 'only-on-failure',
    launchOptions: {
      executablePath,
      args: [
        '--disable-quic',
        '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1',
        // A journey's page is too short-lived to repay a GPU, the optimising compiler or a small heap.
        '--disable-gpu',
        '--js-flags=--max-optimized-bytecode-size=0 --min-semi-space-size=32 --max-semi-space-size=64',
        ...(executablePath?.includes('headless-shell') ? [] : [`--disable-features=${UNWANTED_FEATURES}`]),
      ],
    },
  },
  projects: [
    { name: 'phone', use: { ...DISPLAYS.phone, hasTouch: true } },
    // `@once` marks a journey whose steps do not depend on the width. Its screens are still checked at both.
    { name: 'desktop', use: DISPLAYS.desktop, grepInvert: /@once/ },
  ],
})
