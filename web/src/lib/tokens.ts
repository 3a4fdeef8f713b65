// The app keeps its own copy of the access token, so that a visitor never downloads Amplify's sign-in code, and a
// member only to sign in or renew a token.

/** `FIRST_PAINT` names it too. */
export const TOKEN_KEY = 'volant.token'
/** Names the cache of `vault.ts`, and its key beside the token. */
export const VAULT = 'volant.lists'
/** Names what `still.ts` keeps, which goes with the vault. */
export const STILL = 'volant.still'
const MARGIN_MS = 60_000

/** Where the token is says whether 'Se souvenir de moi' was ticked. */
export function tokenStorage(): Storage | undefined {
  try {
    return [sessionStorage, localStorage].find((storage) => storage.getItem(TOKEN_KEY))
  } catch {
    // A browser that blocks storage still shows the public site.
    return undefined
  }
}

export function claimsOf(token = ''): { sub?: string; exp?: number; 'cognito:groups'?: string[] } {
  try {
    return JSON.parse(atob(token.split('.')[1]?.replaceAll('-', '+').replaceAll('_', '/') ?? '')) as object
  } catch {
    return {}
  }
}

export function carriesRoles(token: string | undefined, roles: string[]): boolean {
  const groups = claimsOf(token)['cognito:groups'] ?? []
  return roles.every((role) => groups.includes(role))
}

/** Whose token is stored, which another tab may change. */
export const storedLogin = (): string | undefined => claimsOf(tokenStorage()?.getItem(TOKEN_KEY) ?? '').sub

/** The access token, unless it is about to expire. If the device's clock is wrong, a 401 renews it. */
export function storedToken(): string | undefined {
  const token = tokenStorage()?.getItem(TOKEN_KEY) ?? undefined
  return (claimsOf(token).exp ?? 0) * 1000 > Date.now() + MARGIN_MS ? token : undefined
}

export interface Seal {
  key: number[]
  /** It is void once these change. */
  roles: string
  release: string
  until: number
}

export const vaultSeal = (): Seal | undefined =>
  (JSON.parse(tokenStorage()?.getItem(VAULT) ?? 'null') as Seal | null) ?? undefined
