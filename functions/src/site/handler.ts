import { env } from '#core/env'
import { serve } from '#core/serve'
import { HOME_LIMITS, siteRoutes } from '#shared/site'
import { latestArticles } from '../articles/store'
import { upcomingEvents } from '../events/store'
import { toPublic, toSummary } from '../events/views'
import { activePlans } from '../plans/store'
import { sitemap } from './pages'

const SITEMAP_ARTICLES = 200

export const handler = serve(siteRoutes, {
  'GET /api/public/home': async ({ now }) => {
    const [events, articles, plans] = await Promise.all([
      upcomingEvents('public', now, HOME_LIMITS.events),
      latestArticles(HOME_LIMITS.articles, { publicOnly: true }),
      activePlans(),
    ])
    return { events: events.map(toPublic), articles, plans }
  },

  'GET /api/home': async ({ caller, now }) => {
    const [events, memberEvents, articles, plans] = await Promise.all([
      upcomingEvents('public', now, HOME_LIMITS.events),
      caller.isNewcomer ? [] : upcomingEvents('members', now, HOME_LIMITS.events),
      latestArticles(HOME_LIMITS.articles, { publicOnly: caller.isNewcomer }),
      activePlans(),
    ])
    return {
      events: events.map((event) => toSummary(event, caller)),
      memberEvents: memberEvents.map((event) => toSummary(event, caller)),
      articles,
      plans,
    }
  },

  // Not a published file, which would go on naming an article that has since been kept for members.
  'GET /api/public/articles-sitemap': async () => {
    const articles = await latestArticles(SITEMAP_ARTICLES, { publicOnly: true })
    return sitemap(env('SITE_URL'), ['/blog', ...articles.map(({ slug }) => `/blog/${encodeURIComponent(slug)}`)])
  },
})
