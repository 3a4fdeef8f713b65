import { summarise, upcomingEvents } from '#life/public'
import { serve } from '#people/public'
import { env } from '#platform/env'
import { activePlans, getCalendar, openPeriod } from '#season/public'
import { PATHS } from '#shared/platform/paths'
import { HOME_LIMITS, siteRoutes, type Home } from '#shared/site/pages/site'
import { latestArticles } from '../articles/store'
import { fileHandlers } from './files/handlers'
import { sitemap } from './pages'
import { settingsHandlers } from './settings/handlers'

const SITEMAP_ARTICLES = 200

async function readPlans(now: Date): Promise<Pick<Home, 'plans' | 'isEnrolling'>> {
  const [plans, calendar] = await Promise.all([activePlans(), getCalendar()])
  return { plans, isEnrolling: plans.length > 0 && Boolean(openPeriod(calendar, now)) }
}

export const handler = serve(
  siteRoutes,
  {
    'GET /api/public/home': async ({ now }) => {
      const [events, articles, plans] = await Promise.all([
        upcomingEvents('public', now, HOME_LIMITS.events),
        latestArticles(HOME_LIMITS.articles, { publicOnly: true }),
        readPlans(now),
      ])
      return { events: await summarise(events), articles, ...plans }
    },

    'GET /api/home': async ({ caller, now }) => {
      const [events, memberEvents, articles, plans] = await Promise.all([
        upcomingEvents('public', now, HOME_LIMITS.events),
        caller.isNewcomer ? [] : upcomingEvents('members', now, HOME_LIMITS.events),
        latestArticles(HOME_LIMITS.articles, { publicOnly: caller.isNewcomer }),
        readPlans(now),
      ])
      return {
        events: await summarise(events, caller),
        memberEvents: await summarise(memberEvents, caller),
        articles,
        ...plans,
      }
    },

    // Not a published file, which would go on naming an article that has since been kept for members.
    'GET /api/public/articles-sitemap': async () => {
      const articles = await latestArticles(SITEMAP_ARTICLES, { publicOnly: true })
      return sitemap(env('SITE_URL'), [
        PATHS.blog,
        ...articles.map(({ slug }) => `${PATHS.blog}/${encodeURIComponent(slug)}`),
      ])
    },
  },
  settingsHandlers,
  fileHandlers,
)
