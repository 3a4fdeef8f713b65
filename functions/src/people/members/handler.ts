import { insert } from '#platform/writes'
import { memberRoutes } from '#shared/people/members/members'
import { adjustHeadcount, memberItem, newMember } from '../records'
import { serve } from '../serve'
import { editMember } from './edit'
import { linkAddresses } from './families/addresses'
import { familyHandlers } from './families/handlers'
import { profileHandlers } from './profile/handlers'
import { listMembers } from './store'

export const handler = serve(
  memberRoutes,
  {
    'GET /api/members': ({ query }) => listMembers(query.cursor),

    'POST /api/members': async ({ body, now, commit }) => {
      const member = { ...newMember(body, now), isVouchedFor: true }
      const links = await linkAddresses({ after: member })
      return commit([insert(memberItem(member)), ...links, ...adjustHeadcount(1)], { id: member.id })
    },

    'PUT /api/members/{id}': (request) => editMember(request.params.id, request.body, request),
  },
  profileHandlers,
  familyHandlers,
)
