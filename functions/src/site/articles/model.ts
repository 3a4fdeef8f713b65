import type { ManagedArticle } from '#shared/site/articles/articles'

/** All of an article but its content, which has its own item so that lists stay light. */
export interface ArticleHead extends ManagedArticle {
  imageId: string | null
  /** The photos in the content. */
  photoIds: string[]
  /** From then on the slug is fixed, since links to it may exist. */
  wasPublished: boolean
  createdBy: string
  createdAt: string
}

export type Published = ArticleHead & { publishedAt: string }

export const isPublished = (article: ArticleHead): article is Published => article.publishedAt !== null

export const isOnShow = (article: ArticleHead): boolean => isPublished(article) && article.isPublic

export const imageIdsOf = ({ imageId, photoIds }: ArticleHead): string[] =>
  imageId ? [imageId, ...photoIds] : photoIds
