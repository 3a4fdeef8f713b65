import { memberItem, newMember } from '#core/people'
import { serve } from '#core/serve'
import { insert } from '#core/writes'
import { memberRoutes } from '#shared/members'

export const handler = serve(memberRoutes, {
  'POST /api/members': ({ body, now, commit }) => {
    const member = newMember(body, now)
    return commit([insert(memberItem(member))], { id: member.id })
  },
})
