import type { Holdings } from '#people/public'
import type { Checks } from '#platform/checks'
import { COMMIT_WRITES, type Definitions, type Modules } from '#platform/definition'
import type { FeatureTasks } from '#platform/outbox'
import { articleRoutes } from '#shared/site/articles/articles'
import { fileRoutes } from '#shared/site/pages/files'
import { settingsRoutes } from '#shared/site/pages/settings'
import { siteRoutes } from '#shared/site/pages/site'

/** In the site's bucket: a deployment copies the template, from which `publishSite` makes the two that are served. */
export const PAGES = { template: 'index.html', home: 'home.html', app: 'app.html' }

export const functions = () =>
  ({
    pages: {
      routes: [siteRoutes, settingsRoutes, fileRoutes],
      readsTable: true,
      writes: ['CLUB', 'UPLOADS', 'QUOTA#*', 'OUTBOX#*', 'AUDIT'],
      never: ['DeleteItem'],
      readsFiles: ['uploads', 'images', 'article-images'],
      writesFiles: ['uploads', 'images'],
      forTasks: { publishesSite: true, writes: ['UPLOADS'], deletesFiles: ['uploads'] },
    },
    articles: {
      routes: [articleRoutes],
      readsTable: true,
      writes: ['ARTICLE#*', 'SLUG#*', ...COMMIT_WRITES],
      never: ['UpdateItem'],
      readsFiles: ['uploads', 'article-images'],
      writesFiles: ['article-images'],
      deletesFiles: ['article-images'],
    },
  }) as const satisfies Definitions

export const tasks: Modules<{ tasks: FeatureTasks }> = [() => import('./pages/publish')]

export const holdings: Modules<{ holdings: Holdings }> = [() => import('./pages/files/store')]

export const checks: Modules<{ checks: Checks }> = [() => import('./articles/checks')]
