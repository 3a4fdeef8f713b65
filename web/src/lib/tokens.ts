// Reads what Amplify has stored, so that a visitor never downloads it, and a member only to sign in or renew a token.

const TOKEN_PREFIX = 'CognitoIdentityServiceProvider.'
const MARGIN_MS = 60_000

export const tokenKeys = (storage: Storage): string[] =>
  Object.keys(storage).filter((key) => key.startsWith(TOKEN_PREFIX))

/** Where the tokens are says whether 'Se souvenir de moi' was ticked. */
export function tokenStorage(): Storage | undefined {
  try {
    return [sessionStorage, localStorage].find((storage) => tokenKeys(storage).length > 0)
  } catch {
    // A browser that blocks storage still shows the public site.
    return undefined
  }
}

export function claimsOf(token = ''): { exp?: number; 'cognito:groups'?: string[] } {
  try {
    return JSON.parse(atob(token.split('.')[1]?.replaceAll('-', '+').replaceAll('_', '/') ?? '')) as object
  } catch {
    return {}
  }
}

/** The access token, unless it is about to expire. If the device's clock is wrong, a 401 renews it. */
export function storedToken(): string | undefined {
  const storage = tokenStorage()
  const key = storage && tokenKeys(storage).find((each) => each.endsWith('.accessToken'))
  const token = (key && storage.getItem(key)) || undefined
  return (claimsOf(token).exp ?? 0) * 1000 > Date.now() + MARGIN_MS ? token : undefined
}
