// Runs on the home page between its first paint and the arrival of the app, when the browser would be idle.
import { tokenStorage } from './lib/tokens'
import { warmUp } from './lib/warm-up'

function start(): void {
  // On a fast network the app comes first, and has made its own request.
  if (performance.getEntriesByName('app-start').length > 0) return
  // A member's home page is another reply, which takes a token.
  if (!tokenStorage()) {
    const preload = { rel: 'preload', as: 'fetch', crossOrigin: 'anonymous', href: '/api/public/home' }
    document.head.append(Object.assign(document.createElement('link'), preload))
  }
  warmUp()
}

requestAnimationFrame(() => setTimeout(start))
