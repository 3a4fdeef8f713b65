import { getMembers } from '#core/people'
import { serve } from '#core/serve'
import { accountRoutes } from '#shared/accounts'
import { helpSignIn, signUp } from './sign-up'

export const handler = serve(accountRoutes, {
  'POST /api/public/sign-up': ({ body, visitor, now }) => signUp(body, visitor, now),

  'POST /api/public/sign-in-help': ({ body, visitor, now }) => helpSignIn(body.email, visitor, now),

  // The table's roles, not the token's: seeing the two differ, the web client asks for a new token.
  'GET /api/me': async ({ caller: { account } }) => {
    const members = await getMembers(account.memberIds)
    return { ...account, members: account.memberIds.flatMap((id) => members.get(id) ?? []) }
  },
})
