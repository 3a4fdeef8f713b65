import { queryClient } from './query-client'
import { createStore } from './store'
import { storedToken, TOKEN_KEY, tokenStorage } from './tokens'

/** The shop's carts, one per account, are all that a device keeps between sessions. */
export const CARTS_KEY = 'volant.carts'

export const signedIn = createStore(tokenStorage() !== undefined)

/** Set when the session ended without its holder asking, so that the sign-in screen can say why it is shown. */
export const sessionExpired = createStore(false)

/** Replies for the person before must not reach the next one. */
export function switchSession(isSignedIn: boolean): void {
  queryClient.removeQueries({ predicate: ({ queryKey }) => !String(queryKey[0]).includes('/api/public/') })
  if (isSignedIn) sessionExpired.set(false)
  signedIn.set(isSignedIn)
}

/** Whatever Amplify or a screen has stored goes with the session. */
export function forgetSession(): void {
  for (const storage of [sessionStorage, localStorage])
    for (const key of Object.keys(storage)) if (key !== CARTS_KEY) storage.removeItem(key)
  if (signedIn.get()) switchSession(false)
}

export async function accessToken(forceRefresh = false): Promise<string | undefined> {
  if (!signedIn.get()) return undefined
  return (!forceRefresh && storedToken()) || (await import('./cognito')).currentToken(forceRefresh)
}

// Signing in or out in one tab does so in the others.
addEventListener('storage', ({ key }) => {
  if (key !== null && key !== TOKEN_KEY) return
  if (signedIn.get() !== (tokenStorage() !== undefined)) location.reload()
})
