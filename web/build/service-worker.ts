import { createHash } from 'node:crypto'
import type { Plugin, Rollup } from 'vite'
import { filesOf, STARTING } from './files.ts'
import { standalone } from './standalone'

/** The screens that open with no signal, and what they load on demand. */
const OFFLINE = [
  ...STARTING,
  'lib/cognito.ts',
  'app/layouts/member-layout.tsx',
  'app/admin.tsx',
  'app/admin-sections.ts',
  'features/life/groups/attendance-page.tsx',
  'app/pages/dashboard.tsx',
  'app/pages/calendar.tsx',
  'features/life/events/event-page.tsx',
  'features/life/events/booking-dialog.tsx',
  'features/life/play/night/night-page.tsx',
  'features/life/play/night/big-screen.tsx',
  'features/people/accounts/login.tsx',
  'features/people/accounts/logout.tsx',
]

function offlineFiles(bundle: Rollup.OutputBundle): string[] {
  return [...filesOf(bundle, OFFLINE), ...Object.keys(bundle).filter((file) => /\/loader-|\.woff2$/.test(file))].sort()
}

/** Builds `/sw.js` around this build's file names, so that each release changes it. */
export const serviceWorker = (): Plugin => ({
  name: 'service-worker',
  enforce: 'post',
  async generateBundle(_, bundle) {
    const files = offlineFiles(bundle)
    const revision = createHash('sha256').update(files.join()).digest('hex').slice(0, 16)
    const precache = [
      ...files.map((file) => ({ url: `/${file}`, revision: null })),
      ...['/app.html', '/favicon.svg'].map((url) => ({ url, revision })),
    ]
    const entry = Object.values(bundle).find((output) => output.type === 'chunk' && output.isEntry)
    const constants = { PRECACHE: precache, ENTRY_SCRIPT: entry?.fileName, 'process.env.NODE_ENV': 'production' }
    this.emitFile({ type: 'asset', fileName: 'sw.js', source: await standalone('service-worker.ts', constants) })
  },
})
