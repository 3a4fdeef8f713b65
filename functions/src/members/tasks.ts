import type { FeatureTasks } from '#core/outbox'
import { deliverInvitation } from '../accounts/invite'
import { purgeAccount, purgeMember } from './purge'

declare module '#core/outbox' {
  interface Tasks {
    invitation: { accountId: string }
    'purge-member': { memberId: string }
    'purge-account': { accountId: string; sub?: string }
  }
}

export const tasks: FeatureTasks = {
  runners: {
    invitation: ({ accountId }) => deliverInvitation(accountId),
    'purge-member': ({ memberId }) => purgeMember(memberId),
    'purge-account': ({ accountId, sub }) => purgeAccount(accountId, sub),
  },
}
