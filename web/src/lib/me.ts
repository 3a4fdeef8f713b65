import { useQuery, type UseQueryResult } from '@tanstack/react-query'
import type { Me } from '#shared/people/accounts/accounts'
import { holds, type Role } from '#shared/platform/roles'
import { api } from './api'
import { hasCode, isRefusal } from './errors'
import { accessToken, emptyVault, signedIn } from './session'
import { createStore, useStore } from './store'
import { carriesRoles, vaultSeal } from './tokens'

async function fetchMe(): Promise<Me> {
  const me = await api('GET /api/me').catch((error: unknown) => {
    if (isRefusal(error)) emptyVault()
    throw error
  })
  const seal = vaultSeal()
  if (seal && (seal.roles !== me.roles.join() || seal.until < Date.now())) emptyVault()
  // A role given since sign-in counts only once a new token carries it.
  if (!carriesRoles(await accessToken(), me.roles)) await accessToken(true)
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

const OPENED_AT = Date.now()

/** While what an earlier visit left is being checked. It may let a screen open, but turns nobody away. */
export function useIsMeInDoubt(): boolean {
  const { dataUpdatedAt, isFetching } = useMeQuery()
  return dataUpdatedAt < OPENED_AT && isFetching
}

/** Nothing for a visitor, or while it loads. */
export const useMe = (): Me | undefined => useMeQuery().data

export const useIsStaff = (): boolean => Boolean(useMe()?.roles.length)

/** For showing or hiding a control; the server decides for itself. */
export function useHolds(...roles: Role[]): boolean {
  return holds(useMe()?.roles ?? [], ...roles)
}

/** For a page of the public site. What an account may not read as a member, it reads as a visitor. */
export async function asMemberOrVisitor<Private, Public>(
  asMember: () => Promise<Private>,
  asVisitor: () => Promise<Public>,
): Promise<Private | Public> {
  try {
    if (signedIn.get()) return await asMember()
  } catch (error) {
    if (!hasCode(error, 'account_pending', 'account_suspended', 'newcomer', 'sign_in_required')) throw error
  }
  return asVisitor()
}

/** The member whose 'Réserver' led to the calendar, or who was booked last. The booking dialog proposes them first. */
export const bookingFor = createStore<string | undefined>(undefined)
