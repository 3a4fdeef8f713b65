// The replies that open a screen with no signal. They lie beside the tokens, and go with them.
import type { QueryKey } from '@tanstack/react-query'
import { queryClient } from './query-client'
import { isOwnSession, signedIn } from './session'
import { tokenStorage } from './tokens'

const TWO_DAYS_MS = 48 * 3_600_000

/** By route, how long a reply may be shown. */
const KEPT_ROUTES: Record<string, number> = {
  'GET /api/me': Infinity,
  'GET /api/dashboard': Infinity,
  'GET /api/events/{id}/attendance': TWO_DAYS_MS,
  'GET /api/members': TWO_DAYS_MS,
  'GET /api/nights/{id}': TWO_DAYS_MS,
  'GET /api/nights/{id}/candidates': TWO_DAYS_MS,
}
const PREFIX = 'volant.reply.'
/** Raise it when a screen could not show those replies as an earlier release kept them. */
const SHAPE = 1

interface Kept {
  shape: number
  queryKey: QueryKey
  data: unknown
  updatedAt: number
}

/** A full storage costs only the offline view. */
export function keep(key: string, value: unknown): void {
  try {
    if (isOwnSession()) tokenStorage()?.setItem(key, JSON.stringify(value))
  } catch {
    tokenStorage()?.removeItem(key)
  }
}

function restore(key: string): void {
  if (!key.startsWith(PREFIX) || !isOwnSession()) return
  const kept = JSON.parse(tokenStorage()?.getItem(key) ?? 'null') as Kept | null
  if (kept?.shape !== SHAPE || Date.now() - kept.updatedAt > (KEPT_ROUTES[String(kept.queryKey[0])] ?? 0))
    tokenStorage()?.removeItem(key)
  else if (kept.updatedAt > (queryClient.getQueryState(kept.queryKey)?.dataUpdatedAt ?? 0))
    queryClient.setQueryData(kept.queryKey, kept.data, { updatedAt: kept.updatedAt })
}

/** A visitor's browser is asked to keep nothing. */
export function installForMembers(): void {
  if (signedIn.get() && import.meta.env.PROD) navigator.serviceWorker?.register('/sw.js').catch(() => undefined)
}

/** Lets those screens open at once from the last replies, which are read again straight away. */
export async function keepOnDevice(): Promise<void> {
  signedIn.subscribe(installForMembers)
  for (const route of Object.keys(KEPT_ROUTES)) queryClient.setQueryDefaults([route], { gcTime: Infinity })

  for (const key of Object.keys(tokenStorage() ?? {})) restore(key)
  addEventListener('storage', ({ key }) => restore(key ?? ''))
  queryClient.getQueryCache().subscribe((event) => {
    if (event.type !== 'updated' || event.action.type !== 'success' || event.action.manual) return
    const { queryKey, queryHash, state } = event.query
    const kept: Kept = { shape: SHAPE, queryKey, data: state.data, updatedAt: state.dataUpdatedAt }
    if (String(queryKey[0]) in KEPT_ROUTES) keep(PREFIX + queryHash, kept)
  })
  await queryClient.invalidateQueries()
}
