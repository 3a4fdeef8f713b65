import { listMembers, requireMember, serve } from '#people/public'
import { conflict } from '#platform/errors'
import { privacyRoutes } from '#shared/office/privacy/privacy'
import { readData } from './download'
import { erase } from './erasing'
import { formerAmong } from './former'
import { mergingHandlers } from './merging/handlers'
import { ask, decline, grant, listOwn, listWaiting, withdraw } from './requests'

export const handler = serve(
  privacyRoutes,
  {
    'GET /api/me/data': ({ caller, query, now }) => readData(caller.account, now, query.cursor),

    'GET /api/me/erasure-requests': async ({ caller, now }) => ({ items: await listOwn(caller.account, now) }),

    'PUT /api/me/members/{id}/erasure-request': ({ caller, params, now, commit }) =>
      ask(caller.account, params.id, now, commit),

    'DELETE /api/me/members/{id}/erasure-request': ({ caller, params, now, commit }) =>
      withdraw(caller.account, params.id, now, commit),

    'DELETE /api/members/{id}': ({ params, query, now, commit }) => erase(params.id, query, now, commit),

    'GET /api/erasure-requests': async ({ now }) => ({ items: await listWaiting(now) }),

    'POST /api/members/{id}/erasure-request/grant': ({ params, query, now, commit }) =>
      grant(params.id, query.debt, now, commit),

    'POST /api/members/{id}/erasure-request/decline': ({ params, body, now, commit }) =>
      decline(params.id, body.reason, now, commit),

    'GET /api/former-members': async ({ query, now }) => {
      const page = await listMembers(query.cursor)
      return { ...page, items: await formerAmong(page.items, now) }
    },

    'DELETE /api/former-members/{id}': async ({ params, now, commit }) => {
      const [former] = await formerAmong([await requireMember(params.id)], now)
      if (!former) throw conflict('not_former', 'Cette personne a de nouveau un lien avec le club.')
      await erase(former.id, {}, now, commit)
    },
  },
  mergingHandlers,
)
