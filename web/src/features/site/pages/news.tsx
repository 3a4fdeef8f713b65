import { ArrowRight, Newspaper } from 'lucide-react'
import type { ReactNode } from 'react'
import { Link } from 'react-router-dom'
import { capitalize, cut, formatLongDate } from '#shared/platform/format'
import { PATHS } from '#shared/platform/paths'
import type { Home } from '#shared/site/pages/site'
import { Badge, Empty } from '../../../ui/states'

function Byline({ publishedAt, isPublic }: Home['articles'][number]): ReactNode {
  return (
    <p className="row muted small">
      {capitalize(formatLongDate(publishedAt))}
      {!isPublic && <Badge tone="purple">Membres</Badge>}
    </p>
  )
}

export function News({ articles: [latest, ...others] }: Pick<Home, 'articles'>): ReactNode {
  if (!latest) return <Empty icon={Newspaper} title="Aucun article n'a été publié pour le moment." />
  return (
    <div className="news">
      <article className="card stack news-latest">
        {latest.imageUrl && <img src={latest.imageUrl} alt="" loading="lazy" />}
        <Byline {...latest} />
        <h3>{latest.title}</h3>
        <p>{cut(latest.excerpt, 300)}</p>
        <Link className="more" to={`${PATHS.blog}/${latest.slug}`}>
          Lire la suite <ArrowRight aria-hidden />
        </Link>
      </article>
      <div className="card news-others">
        <h3>Articles récents</h3>
        <ul>
          {others.map((article) => (
            <li key={article.slug}>
              <Link to={`${PATHS.blog}/${article.slug}`}>{article.title}</Link>
              <Byline {...article} />
            </li>
          ))}
        </ul>
        <Link className="more" to={PATHS.blog}>
          Voir tous les articles <ArrowRight aria-hidden />
        </Link>
      </div>
    </div>
  )
}
