import { useInfiniteQuery, useQuery, type UseInfiniteQueryResult, type UseQueryResult } from '@tanstack/react-query'
import type { Article, ArticleSummary } from '#shared/articles'
import { api } from '../../lib/api'
import { hasCode } from '../../lib/errors'
import { useSignedIn } from '../../lib/me'

/** An account that is not let in, or no longer, still reads what visitors do. */
async function read<Reply>(
  signedIn: boolean,
  asMember: () => Promise<Reply>,
  asVisitor: () => Promise<Reply>,
): Promise<Reply> {
  if (!signedIn) return asVisitor()
  return asMember().catch((error: unknown) => {
    if (hasCode(error, 'account_pending', 'account_suspended')) return asVisitor()
    throw error
  })
}

export function useArticle(slug: string): UseQueryResult<Article> {
  const signedIn = useSignedIn()
  const input = { params: { slug } }
  return useQuery({
    queryKey: ['article', slug, signedIn],
    queryFn: () =>
      read(
        signedIn,
        () => api('GET /api/articles/{slug}', input),
        () => api('GET /api/public/articles/{slug}', input),
      ),
  })
}

export function useArticles(): UseInfiniteQueryResult<ArticleSummary[]> {
  const signedIn = useSignedIn()
  return useInfiniteQuery({
    queryKey: ['articles', signedIn],
    initialPageParam: undefined as string | undefined,
    queryFn: ({ pageParam: cursor }) =>
      read(
        signedIn,
        () => api('GET /api/articles', { query: { cursor } }),
        () => api('GET /api/public/articles', { query: { cursor } }),
      ),
    getNextPageParam: ({ cursor }) => cursor,
    select: ({ pages }) => pages.flatMap(({ items }) => items),
  })
}
