import type { FeatureTasks } from '#core/outbox'
import { joinFamily } from './join'

export const tasks: FeatureTasks = {
  runners: {
    'join-families': async ({ emails }) => {
      for (const email of emails) await joinFamily(email, new Date())
    },
  },
}
