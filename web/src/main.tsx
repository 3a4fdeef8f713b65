import './ui/styles/index.css'
import { startTransition } from 'react'
import { formatDate } from '#shared/platform/format'
import { App } from './app/app'
import { keepCopyFresh } from './app/offline-copy'
import { catchUp, loadStyles, renderedHere, seed, stayAsRendered } from './app/rendered'
import { GuardedRouter } from './app/router'
import { downloadScreenAt, prepareFirstScreen } from './app/routes'
import { sayNotLoaded } from './lib/not-loaded'
import { installForMembers, keepOnDevice } from './lib/on-device'
import { queryClient } from './lib/query-client'
import { signedIn } from './lib/session'
import { patience } from './lib/still'
import { startSending } from './lib/unsent'

// Once React shows a spinner it keeps it for 300 ms, so a screen that is about to arrive is worth waiting for.
const PATIENCE_MS = 300

async function start(): Promise<void> {
  const root = document.getElementById('root') as HTMLElement
  const app = <App client={queryClient} Router={GuardedRouter} />
  const dom = import('./app/mount')
  const [styles, kept] = [loadStyles(), keepOnDevice()]
  // A rendered page is a visitor's.
  if (signedIn.get() && document.getElementById('page')) root.replaceChildren()
  const page = !signedIn.get() && renderedHere()
  if (page) {
    const screen = downloadScreenAt(page.path).catch(() => false)
    const [hasStyles, hasScreen, client] = await Promise.all([styles, screen, dom.catch(() => undefined), kept])
    if (!hasStyles || !hasScreen || !client) return stayAsRendered()
    seed(queryClient, page)
    // As a transition, so that the page goes on scrolling meanwhile.
    startTransition(() => void client.hydrateRoot(root, app))
    catchUp()
  } else {
    const screen = kept.then(prepareFirstScreen)
    const [{ createRoot }] = await Promise.all([dom, styles])
    await Promise.race([screen, new Promise((resolve) => setTimeout(resolve, patience(PATIENCE_MS)))])
    createRoot(root).render(app)
  }
}

// The service worker's downloads must not hold back the first screen's.
void start().then(installForMembers, sayNotLoaded)
keepCopyFresh()
startSending()
// The first use of Intl takes a slow phone 100 ms, which it has to spare while it waits on the network.
setTimeout(() => formatDate(new Date()))
