import { defineConfig } from 'vitest/config'

export default defineConfig({
  test: {
    include: ['{shared,functions,infra,web,scripts,bench}/**/*.test.ts'],
    // Limits for a stuck test, not measures of speed.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    maxWorkers: 2,
    isolate: false,
    setupFiles: 'infra/local/testing/between-files.ts',
    // Far from Paris, so that code leaning on the machine's zone fails here.
    env: { TZ: 'America/Martinique' },
  },
})
