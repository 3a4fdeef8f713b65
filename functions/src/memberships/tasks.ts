import type { FeatureTasks } from '#core/outbox'
import { inviteRenewals } from './renewal'

declare module '#core/outbox' {
  interface Tasks {
    'invite-renewals': { season: number }
  }
}

export const tasks: FeatureTasks = { runners: { 'invite-renewals': inviteRenewals } }
