import { offline } from './offline'
import { queryClient } from './query-client'
import { KEPT_REPLIES, signedIn } from './session'
import { tokenStorage } from './tokens'

/** What the dashboard is made of. */
const KEPT_ROUTES = ['GET /api/me', 'GET /api/dashboard']

type Kept = Record<string, { data: unknown; at: string; release: string }>

const RELEASE = import.meta.url

function read(): Kept {
  try {
    return JSON.parse(tokenStorage()?.getItem(KEPT_REPLIES) ?? '{}') as Kept
  } catch {
    return {}
  }
}

function keep(route: string, data: unknown): void {
  const kept: Kept = { ...read(), [route]: { data, at: new Date().toISOString(), release: RELEASE } }
  try {
    tokenStorage()?.setItem(KEPT_REPLIES, JSON.stringify(kept))
  } catch {
    // A full storage costs only the offline view.
  }
}

export const bookingsKeptAt = (): string | undefined => read()['GET /api/dashboard']?.at

/** Online, only what the first screen is about to read again, and not for a release that may expect other fields. */
function restore(): void {
  for (const [route, { data, release }] of Object.entries(read())) {
    const isNeeded = route === 'GET /api/me' || location.pathname === '/dashboard'
    const isWanted = offline.get() || (isNeeded && release === RELEASE)
    if (isWanted && !queryClient.getQueryData([route])) queryClient.setQueryData([route], data, { updatedAt: 0 })
  }
}

/** A visitor's browser is asked to keep nothing. */
function installForMembers(): void {
  if (signedIn.get() && import.meta.env.PROD) navigator.serviceWorker?.register('/sw.js').catch(() => undefined)
}

/** Lets the dashboard open at once, signal or none, from the last replies. They are read again straight away. */
export function keepOnDevice(): void {
  restore()
  offline.subscribe(() => offline.get() && restore())
  queryClient.getQueryCache().subscribe((change) => {
    const route = String(change.query.queryKey[0])
    const isFetched = change.type === 'updated' && change.action.type === 'success' && !change.action.manual
    if (isFetched && KEPT_ROUTES.includes(route)) keep(route, change.query.state.data)
  })
  addEventListener('load', installForMembers)
  signedIn.subscribe(installForMembers)
}
