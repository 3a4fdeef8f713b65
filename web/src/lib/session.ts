import { queryClient } from './query-client'
import { createStore } from './store'

const TOKEN_PREFIX = 'CognitoIdentityServiceProvider.'
/** Beside the tokens, and gone with them: the replies that the app shows offline. */
export const KEPT_REPLIES = 'volant.replies'
/** Likewise: a coach's ticks that await a signal. */
export const UNSENT_TICKS = 'volant.ticks'

const tokenKeys = (storage: Storage): string[] => Object.keys(storage).filter((key) => key.startsWith(TOKEN_PREFIX))

/** Where the tokens are says whether 'Se souvenir de moi' was ticked. */
export function tokenStorage(): Storage | undefined {
  try {
    return [sessionStorage, localStorage].find((storage) => tokenKeys(storage).length > 0)
  } catch {
    // A browser that blocks storage still shows the public site.
    return undefined
  }
}

/** Known from storage alone, so that a visitor never downloads Amplify. */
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
  return signedIn.get() ? (await import('./cognito')).currentToken(forceRefresh) : undefined
}

// Signing in or out in one tab does so in the others.
addEventListener('storage', ({ key }) => {
  if (key !== null && !key.endsWith('.LastAuthUser')) return
  if (signedIn.get() !== (tokenStorage() !== undefined)) location.reload()
})
