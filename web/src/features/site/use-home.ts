import { useQuery, type UseQueryResult } from '@tanstack/react-query'
import type { Home } from '#shared/site'
import { api } from '../../lib/api'
import { Problem } from '../../lib/errors'
import { useSignedIn } from '../../lib/me'

const asVisitor = (): Promise<Home> => api('GET /api/public/home')

/** An account that is suspended, or awaits approval, sees what a visitor does. */
const asMember = (): Promise<Home> =>
  api('GET /api/home').catch((error: unknown) => (error instanceof Problem ? asVisitor() : Promise.reject(error)))

export function useHome(): UseQueryResult<Home> {
  const signedIn = useSignedIn()
  return useQuery({
    queryKey: [signedIn ? 'GET /api/home' : 'GET /api/public/home'],
    queryFn: signedIn ? asMember : asVisitor,
  })
}
