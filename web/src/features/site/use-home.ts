import { useQuery, type UseQueryResult } from '@tanstack/react-query'
import type { Home } from '#shared/site'
import { api } from '../../lib/api'
import { useSignedIn } from '../../lib/me'
import { asMemberOrVisitor } from '../../lib/member-or-visitor'

export function useHome(): UseQueryResult<Home> {
  const signedIn = useSignedIn()
  return useQuery({
    queryKey: [signedIn ? 'GET /api/home' : 'GET /api/public/home'],
    queryFn: (): Promise<Home> =>
      asMemberOrVisitor(
        () => api('GET /api/home'),
        () => api('GET /api/public/home'),
      ),
  })
}
