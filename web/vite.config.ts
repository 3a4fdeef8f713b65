import react from '@vitejs/plugin-react'
import { defineConfig } from 'vite'
import { loader } from './build/loader'
import { renderer } from './build/renderer'
import { serviceWorker } from './build/service-worker'
import { dropUnreadVariables } from './build/unread-variables'

export default defineConfig({
  plugins: [react(), dropUnreadVariables(), loader(), serviceWorker(), renderer()],
  // By default it lies in the package, where nothing may be written once it is installed.
  cacheDir: process.env.VOLANT_VITE_CACHE,
  // The CSP allows no font from a data: URL.
  build: { assetsInlineLimit: 0, modulePreload: { polyfill: false } },
})
