import { newId } from '#platform/ids'
import { slugify } from '#shared/platform/format'
import type { ArticleInput } from '#shared/site/articles/articles'
import { excerptOf } from './excerpt'
import type { Illustrated } from './images'
import type { ArticleHead } from './model'
import { freeSlug } from './store'

type Origin = Pick<ArticleHead, 'id' | 'slug' | 'publishedAt' | 'wasPublished' | 'createdBy' | 'createdAt' | 'version'>

export const blankArticle = (createdBy: string, now: Date): Origin => ({
  id: newId('art'),
  slug: '',
  publishedAt: null,
  wasPublished: false,
  createdBy,
  createdAt: now.toISOString(),
  version: 0,
})

/** The next version. Publishing what is already published keeps its date. */
export function withPublication<Head extends Origin>(
  article: Head,
  published: boolean,
  now: Date,
): Head & { updatedAt: string } {
  return {
    ...article,
    publishedAt: published ? (article.publishedAt ?? now.toISOString()) : null,
    wasPublished: article.wasPublished || published,
    updatedAt: now.toISOString(),
    version: article.version + 1,
  }
}

export async function rewrite(
  before: Origin,
  { title, isPublic, isPublished = before.publishedAt !== null }: ArticleInput,
  body: Illustrated,
  now: Date,
): Promise<ArticleHead & Illustrated> {
  const slug = before.wasPublished ? before.slug : await freeSlug(slugify(title), before.id)
  return withPublication(
    { ...before, ...body, title, slug, isPublic, excerpt: excerptOf(body.content) },
    isPublished,
    now,
  )
}
