import react from '@vitejs/plugin-react'
import { defineConfig } from 'vite'
import { firstVisit } from './build/first-visit.ts'
import { serviceWorker } from './build/service-worker.ts'
import { slimAmplify } from './build/slim-amplify.ts'

export default defineConfig({
  plugins: [react(), slimAmplify(), firstVisit(), serviceWorker()],
  // The CSP allows no font from a data: URL.
  build: { assetsInlineLimit: 0, modulePreload: { polyfill: false } },
})
