import { holderId, serve } from '#people/public'
import { enqueue } from '#platform/outbox'
import type { Commit } from '#platform/serve'
import { optimistically } from '#platform/writes'
import { announcementRoutes, type AnnouncementView } from '#shared/life/messages/announcements'
import { audienceChoices, resolveAudience } from './audience'
import { toTestMessage } from './notices'
import { resume, start, stop, type Step } from './steps'
import { getAnnouncement, listAnnouncements } from './store'
import { viewer } from './views'

const apply = async ({ announcement, writes }: Step, now: Date, commit: Commit): Promise<AnnouncementView> =>
  commit(writes, (await viewer([announcement], now))(announcement))

export const handler = serve(announcementRoutes, {
  'GET /api/announcements': async ({ query, now }) => {
    const page = await listAnnouncements(query.cursor)
    return { ...page, items: page.items.map(await viewer(page.items, now)) }
  },

  'GET /api/announcements/audiences': ({ now }) => audienceChoices(now),

  'POST /api/announcements/preview': ({ body, now }) => resolveAudience(body.audience, now),

  'POST /api/announcements/test': ({ body, caller, commit }) =>
    commit([enqueue({ kind: 'mail', to: caller.account.email, message: toTestMessage(body) })], undefined),

  'POST /api/announcements': async ({ body, caller, now, commit }) =>
    apply(await start(body, holderId(caller.account), now), now, commit),

  'POST /api/announcements/{id}/stop': ({ params, now, commit }) =>
    optimistically(async () => apply(stop(await getAnnouncement(params.id)), now, commit)),

  'POST /api/announcements/{id}/resume': ({ params, now, commit }) =>
    optimistically(async () => apply(await resume(await getAnnouncement(params.id), now), now, commit)),
})
