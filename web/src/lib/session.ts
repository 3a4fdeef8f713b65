import { queryClient } from './query-client'
import { createStore } from './store'
import { STILL, storedLogin, storedToken, tokenStorage, VAULT } from './tokens'

/** What a device keeps between sessions: the shop's carts, one per account, and a visitor's enrolment form. */
export const CARTS_KEY = 'volant.carts'
export const VISITOR_DRAFT_KEY = 'volant.visitor-draft'
/** And, under each login, the writes that have yet to reach the server. */
export const UNSENT_KEY = 'volant.unsent'

export const signedIn = createStore(tokenStorage() !== undefined)

let login = storedLogin()

/** Whom this tab is showing. */
export const ownLogin = (): string | undefined => login

/** Not so once someone has signed in or out in another tab. */
export const isOwnSession = (): boolean => login === storedLogin()

/** Set when the session ended without its holder asking, so that the sign-in screen can say why it is shown. */
export const sessionExpired = createStore(false)

/** Replies for the person before must not reach the next one. */
export function switchSession(isSignedIn: boolean): void {
  queryClient.removeQueries({ predicate: ({ queryKey }) => !String(queryKey[0]).includes('/api/public/') })
  if (isSignedIn) sessionExpired.set(false)
  login = storedLogin()
  signedIn.set(isSignedIn)
}

export function emptyVault(): void {
  for (const key of [VAULT, STILL]) tokenStorage()?.removeItem(key)
  globalThis.caches?.delete(VAULT).catch(() => undefined)
  // The lists of screens that were left are in memory too.
  queryClient.removeQueries({
    type: 'inactive',
    fetchStatus: 'idle',
    predicate: ({ queryKey }) => queryKey[2] === 'held',
  })
}

/** Whatever Amplify or a screen has stored goes with the session. */
export function forgetSession(): void {
  emptyVault()
  for (const storage of [sessionStorage, localStorage])
    for (const key of Object.keys(storage))
      if (![CARTS_KEY, VISITOR_DRAFT_KEY, UNSENT_KEY].some((kept) => key.startsWith(kept))) storage.removeItem(key)
  if (signedIn.get()) switchSession(false)
}

export async function accessToken(forceRefresh = false): Promise<string | undefined> {
  if (!signedIn.get()) return undefined
  return (!forceRefresh && storedToken()) || (await import('./cognito')).currentToken(forceRefresh)
}

// Signing in or out in one tab does so in the others.
addEventListener('storage', () => isOwnSession() || location.reload())

try {
  // With no token there is no sign-out to clear what an earlier session left.
  if (!signedIn.get()) forgetSession()
} catch {
  // A browser that blocks storage holds nothing.
}
