import react from '@vitejs/plugin-react'
import { defineConfig, type Plugin } from 'vite'
import { serviceWorker } from './build/service-worker'
import { slimAmplify } from './build/slim-amplify'

/** Fetched beside the style sheet and not after it, the font is there for the first paint. */
const preloadFont: Plugin = {
  name: 'preload-font',
  transformIndexHtml: (_, { bundle = {} }) =>
    Object.keys(bundle)
      .filter((file) => file.endsWith('.woff2'))
      .map((file) => ({
        tag: 'link',
        attrs: { rel: 'preload', as: 'font', crossorigin: true, href: `/${file}` },
        injectTo: 'head',
      })),
}

export default defineConfig({
  plugins: [react(), slimAmplify(), preloadFont, serviceWorker()],
  // The CSP allows no font from a data: URL.
  build: { assetsInlineLimit: 0, modulePreload: { polyfill: false } },
})
