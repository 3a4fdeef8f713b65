import { Lock } from 'lucide-react'
import type { ReactNode } from 'react'
import { formatLongDate } from '#shared/platform/format'
import type { Article } from '#shared/site/articles/articles'
import { Badge } from '../../../ui/states'
import { Markdown } from './markdown'
import './articles.css'

interface ArticleViewProps extends Pick<Article, 'isPublic' | 'imageUrl' | 'content' | 'photos'> {
  heading: ReactNode
  publishedAt?: string
}

/** An article as its readers see it, on its page and in the editor's preview. */
export function ArticleView({
  heading,
  publishedAt,
  isPublic,
  imageUrl,
  content,
  photos,
}: ArticleViewProps): ReactNode {
  return (
    <article className="stack loose">
      <header className="stack tight">
        {heading}
        <p className="row muted">
          {publishedAt && <time dateTime={publishedAt}>Publié le {formatLongDate(publishedAt)}</time>}
          {!isPublic && (
            <Badge tone="purple" icon={Lock}>
              Article réservé aux membres
            </Badge>
          )}
        </p>
      </header>
      {imageUrl && <img className="article-cover" src={imageUrl} alt="" />}
      <Markdown content={content} photos={photos} />
    </article>
  )
}
