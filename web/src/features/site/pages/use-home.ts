import { useQuery, type UseQueryResult } from '@tanstack/react-query'
import type { Home } from '#shared/site/pages/site'
import { api } from '../../../lib/api'
import { asMemberOrVisitor, useSignedIn } from '../../../lib/me'
import { queryClient } from '../../../lib/query-client'
import { signedIn } from '../../../lib/session'

const homeOptions = (isSignedIn: boolean): { queryKey: string[]; queryFn: () => Promise<Home> } => ({
  queryKey: [isSignedIn ? 'GET /api/home' : 'GET /api/public/home'],
  queryFn: () =>
    asMemberOrVisitor(
      () => api('GET /api/home'),
      () => api('GET /api/public/home'),
    ),
})

export const useHome = (): UseQueryResult<Home> => useQuery(homeOptions(useSignedIn()))

/** Lets the page be drawn once, with its content. */
export const prefetchHome = (): Promise<void> => queryClient.prefetchQuery(homeOptions(signedIn.get()))
