import { queryClient } from './query-client'
import { createStore } from './store'
import { storedToken, tokenKeys, tokenStorage } from './tokens'

/** Beside the tokens, and gone with them: the replies that the app shows offline. */
export const KEPT_REPLIES = 'volant.replies'
/** Likewise: a coach's ticks that await a signal. */
export const UNSENT_TICKS = 'volant.ticks'

export const signedIn = createStore(tokenStorage() !== undefined)

/** Set when the session ended without its holder asking, so that the sign-in screen can say why it is shown. */
export const sessionExpired = createStore(false)

/** Replies for the person before must not reach the next one. */
export function switchSession(isSignedIn: boolean): void {
  queryClient.removeQueries({ predicate: ({ queryKey }) => !String(queryKey[0]).includes('/api/public/') })
  if (isSignedIn) sessionExpired.set(false)
  signedIn.set(isSignedIn)
}

export function forgetSession(): void {
  for (const storage of [sessionStorage, localStorage])
    for (const key of [...tokenKeys(storage), KEPT_REPLIES, UNSENT_TICKS]) storage.removeItem(key)
  if (signedIn.get()) switchSession(false)
}

export async function accessToken(forceRefresh = false): Promise<string | undefined> {
  if (!signedIn.get()) return undefined
  return (!forceRefresh && storedToken()) || (await import('./cognito')).currentToken(forceRefresh)
}

// Signing in or out in one tab does so in the others.
addEventListener('storage', ({ key }) => {
  if (key !== null && !key.endsWith('.LastAuthUser')) return
  if (signedIn.get() !== (tokenStorage() !== undefined)) location.reload()
})
