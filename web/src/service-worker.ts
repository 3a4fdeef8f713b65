// Keeps the app's own files, and never a reply of the API: nothing personal is cached, and no write is queued.
import { clientsClaim } from 'workbox-core'
import { addPlugins, precacheAndRoute, PrecacheFallbackPlugin, type PrecacheEntry } from 'workbox-precaching'
import { NavigationRoute, registerRoute } from 'workbox-routing'
import { NetworkOnly } from 'workbox-strategies'
import { listenToPushes } from './push-worker'

declare const PRECACHE: PrecacheEntry[]
declare const ENTRY_SCRIPT: string
declare const self: { skipWaiting: () => Promise<void> }

// An open tab loses nothing by it: a deployment leaves the earlier release's files in place.
void self.skipWaiting()
clientsClaim()
listenToPushes()

// A deployment rewrites the page after it has copied this file. Refused, the install is tried again at the next visit.
addPlugins([
  {
    async cacheWillUpdate({ request, response }) {
      const isStale = request.url.endsWith('/app.html') && !(await response.clone().text()).includes(ENTRY_SCRIPT)
      return response.ok && !isStale ? response : null
    },
  },
])
precacheAndRoute(PRECACHE, { cleanURLs: false })

// The network first, so that opening the app is enough to get a new release.
const pages = new NetworkOnly({
  networkTimeoutSeconds: 3,
  plugins: [
    {
      // A refusal is no page. A redirect has the status 0.
      async fetchDidSucceed({ response }) {
        if (response.status >= 400) throw new Error(`The page was refused with ${response.status}`)
        return response
      },
    },
    new PrecacheFallbackPlugin({ fallbackURL: '/app.html' }),
  ],
})
registerRoute(new NavigationRoute(pages, { denylist: [/^\/(api\/|_mail)/, /^[^?]*\./] }))
