import { memberItem, newMember } from '#core/people'
import { serve } from '#core/serve'
import { insert } from '#core/writes'
import { memberRoutes } from '#shared/members'
import { listMembers } from './store'

export const handler = serve(memberRoutes, {
  'GET /api/members': ({ query }) => listMembers(query.cursor),

  'POST /api/members': ({ body, now, commit }) => {
    const member = newMember(body, now)
    return commit([insert(memberItem(member))], { id: member.id })
  },
})
