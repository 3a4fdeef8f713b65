import react from '@vitejs/plugin-react'
import { defineConfig } from 'vite'

export default defineConfig({
  plugins: [react()],
  // The CSP allows no font from a data: URL.
  build: { assetsInlineLimit: 0 },
})
