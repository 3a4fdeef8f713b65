import { useQuery, type UseQueryResult } from '@tanstack/react-query'
import type { Me } from '#shared/accounts'
import { holds, type Role } from '#shared/roles'
import { api } from './api'
import { accessToken, signedIn } from './session'
import { useStore } from './store'
import { claimsOf } from './tokens'

async function fetchMe(): Promise<Me> {
  const me = await api('GET /api/me')
  // A role given since sign-in counts only once a new token carries it.
  const groups = claimsOf(await accessToken())['cognito:groups'] ?? []
  if (me.roles.some((role) => !groups.includes(role))) await accessToken(true)
  return me
}

export const useSignedIn = (): boolean => useStore(signedIn)

export function useMeQuery(): UseQueryResult<Me> {
  return useQuery({
    queryKey: ['GET /api/me'],
    queryFn: fetchMe,
    enabled: useSignedIn(),
    staleTime: 60_000,
    retryOnMount: false,
  })
}

/** While what an earlier visit left is being checked. It may let a screen open, but turns nobody away. */
export function useIsMeInDoubt(): boolean {
  const { dataUpdatedAt, isFetching } = useMeQuery()
  return dataUpdatedAt === 0 && isFetching
}

/** Nothing for a visitor, or while it loads. */
export const useMe = (): Me | undefined => useMeQuery().data

export const useIsStaff = (): boolean => Boolean(useMe()?.roles.length)

/** For showing or hiding a control; the server decides for itself. */
export function useHolds(...roles: Role[]): boolean {
  return holds(useMe()?.roles ?? [], ...roles)
}
