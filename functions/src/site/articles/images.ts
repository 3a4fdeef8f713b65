import type { Caller } from '#people/public'
import { invalid } from '#platform/errors'
import { discardFile } from '#platform/files'
import { acceptUpload } from '#platform/uploads'
import { photoIdsIn, renamePhotos } from '#shared/platform/markdown'
import { ARTICLE_LIMITS, type ArticleInput } from '#shared/site/articles/articles'
import { imageIdsOf, type ArticleHead } from './model'
import { imageKey } from './views'

export type Illustrated = Pick<ArticleHead, 'imageId' | 'photoIds'> & { content: string }

/** Takes in the new cover and photos. A photo is this article's own or the caller's upload, never another article's. */
export async function attachImages(caller: Caller, input: ArticleInput, before?: ArticleHead): Promise<Illustrated> {
  const accept = async (uploadId: string, field: string): Promise<string> =>
    (await acceptUpload(caller, uploadId, 'article-images', field)).id

  const named = photoIdsIn(input.content)
  if (named.length > ARTICLE_LIMITS.photos)
    throw invalid({ content: `Un article compte au plus ${ARTICLE_LIMITS.photos} photos` })
  const added = named.filter((id) => !before?.photoIds.includes(id))
  if (added.some((id) => !id.startsWith('upl_')))
    throw invalid({ content: "Une photo n'appartient pas à cet article : retirez-la, puis insérez-la à nouveau" })

  const stored = await Promise.all(added.map(async (id) => [id, await accept(id, 'content')] as const))
  const content = renamePhotos(input.content, new Map(stored))
  const cover = input.imageUploadId
  const imageId = cover === undefined ? (before?.imageId ?? null) : cover && (await accept(cover, 'imageUploadId'))
  return { content, imageId, photoIds: photoIdsIn(content) }
}

/** Follows the write that dropped them. */
export async function deleteUnusedImages(before: ArticleHead, after?: ArticleHead): Promise<void> {
  const kept = after ? imageIdsOf(after) : []
  const unused = imageIdsOf(before).filter((id) => !kept.includes(id))
  await Promise.all(unused.map(imageKey).map(discardFile))
}
