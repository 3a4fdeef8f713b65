import { Feather, Lock, Newspaper } from 'lucide-react'
import type { ReactNode } from 'react'
import { Link, useLocation } from 'react-router-dom'
import { capitalize, cut, formatLongDate } from '#shared/platform/format'
import { PATHS } from '#shared/platform/paths'
import type { ArticleSummary } from '#shared/site/articles/articles'
import { useMe, useSignedIn } from '../../../lib/me'
import { Button } from '../../../ui/button'
import { Page } from '../../../ui/page'
import { NewcomerNotice } from '../../../ui/people/newcomer-notice'
import { Badge, Banner, Empty, Loaded, Skeleton } from '../../../ui/states'
import { useArticles } from './reading'
import './articles.css'

export function BlogPage(): ReactNode {
  const query = useArticles()
  const isNewcomer = useMe()?.isNewcomer
  const signedIn = useSignedIn()
  const refused = (useLocation().state as { refused?: string } | null)?.refused
  return (
    <Page title="Actualités du club" lead="Résultats, rendez-vous et vie de l'association">
      {refused && <NewcomerNotice>Cet article est réservé aux membres.</NewcomerNotice>}
      {refused && !isNewcomer && (
        <Banner kind="info">
          <p>
            Cet article est réservé aux membres.{' '}
            {!signedIn && (
              <Link to={PATHS.login} state={{ from: refused }}>
                Connectez-vous pour le lire
              </Link>
            )}
          </p>
        </Banner>
      )}
      <Loaded
        query={query}
        failure="Une erreur est survenue lors du chargement des articles."
        skeleton={<Skeleton layout="grid" height="22rem" />}
      >
        {(articles) =>
          articles.length === 0 ? (
            <Empty icon={Newspaper} title="Aucun article n'a été publié pour le moment." />
          ) : (
            <ul className="grid">
              {articles.map((article) => (
                <ArticleCard key={article.slug} article={article} />
              ))}
            </ul>
          )
        }
      </Loaded>
      {query.hasNextPage && (
        <div>
          <Button pending={query.isFetchingNextPage} onClick={() => void query.fetchNextPage()}>
            Articles plus anciens
          </Button>
        </div>
      )}
    </Page>
  )
}

function ArticleCard({ article }: { article: ArticleSummary }): ReactNode {
  return (
    <li className="card article-card">
      {article.imageUrl ? (
        <img className="cover" src={article.imageUrl} alt="" loading="lazy" />
      ) : (
        <div className="cover">
          <Feather aria-hidden />
        </div>
      )}
      <p className="row muted small">
        <time dateTime={article.publishedAt}>{capitalize(formatLongDate(article.publishedAt))}</time>
        {!article.isPublic && (
          <Badge tone="purple" icon={Lock}>
            Réservé aux membres
          </Badge>
        )}
      </p>
      <h2>{article.title}</h2>
      <p className="muted">{cut(article.excerpt, 150)}</p>
      <Link to={`${PATHS.blog}/${article.slug}`}>
        Lire la suite →<span className="visually-hidden"> {article.title}</span>
      </Link>
    </li>
  )
}
