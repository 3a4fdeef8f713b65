import { useInfiniteQuery, useQuery, type UseInfiniteQueryResult, type UseQueryResult } from '@tanstack/react-query'
import type { Article, ArticleSummary } from '#shared/site/articles/articles'
import { api } from '../../../lib/api'
import { asMemberOrVisitor, useSignedIn } from '../../../lib/me'

export function useArticle(slug: string): UseQueryResult<Article> {
  const signedIn = useSignedIn()
  const input = { params: { slug } }
  return useQuery({
    queryKey: ['article', slug, signedIn],
    queryFn: () =>
      asMemberOrVisitor(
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
      asMemberOrVisitor(
        () => api('GET /api/articles', { query: { cursor } }),
        () => api('GET /api/public/articles', { query: { cursor } }),
      ),
    getNextPageParam: ({ cursor }) => cursor,
    select: ({ pages }) => pages.flatMap(({ items }) => items),
  })
}
