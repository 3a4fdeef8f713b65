import type { Erased } from '#core/holdings'
import type { FeatureTasks } from '#core/outbox'
import { deliverInvitation } from '../accounts/invite'
import { deleteLogins, purgeMember, releaseMembers } from './purge'

declare module '#core/outbox' {
  interface Tasks {
    'send-invitation': { accountId: string }
    'purge-member': Erased
    'release-members': { accountId: string; memberIds: string[] }
    'delete-logins': { accountId: string; sub?: string }
  }
}

export const tasks: FeatureTasks = {
  runners: {
    'send-invitation': ({ accountId }) => deliverInvitation(accountId),
    'purge-member': purgeMember,
    'release-members': releaseMembers,
    'delete-logins': ({ accountId, sub }) => deleteLogins(accountId, sub),
  },
}
