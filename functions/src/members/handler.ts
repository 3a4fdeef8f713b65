import { adjustHeadcount, memberItem, newMember } from '#core/people'
import { serve } from '#core/serve'
import { insert } from '#core/writes'
import { memberRoutes } from '#shared/members'
import { linkAddresses } from '../families/addresses'
import { troubledAddresses } from '../preferences/troubles'
import { editMember } from './edit'
import { eraseMember } from './erase'
import { listMembers, listUsers } from './store'

export const handler = serve(memberRoutes, {
  'GET /api/members': ({ query }) => listMembers(query.cursor),

  'GET /api/users': async ({ query: { cursor }, now }) => {
    const [page, mailTroubles] = await Promise.all([listUsers(now, cursor), cursor ? undefined : troubledAddresses()])
    return { ...page, mailTroubles }
  },

  'POST /api/members': async ({ body, now, commit }) => {
    const member = { ...newMember(body, now), isVouchedFor: true }
    const links = await linkAddresses({ after: member })
    return commit([insert(memberItem(member)), ...links, ...adjustHeadcount(1)], { id: member.id })
  },

  'PUT /api/members/{id}': (request) => editMember(request.params.id, request.body, request),

  'DELETE /api/members/{id}': ({ params, query, now, commit }) =>
    eraseMember(params.id, query.withDependants, now, commit),
})
