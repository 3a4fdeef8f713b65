import type { FeatureTasks } from '#platform/outbox'
import { joinFamily, readdressFamily } from './join'

declare module '#platform/outbox' {
  interface Tasks {
    'readdress-family': { accountId: string; from: string }
  }
}

export const tasks: FeatureTasks = {
  runners: {
    'join-families': async ({ emails }) => {
      for (const email of emails) await joinFamily(email, new Date())
    },
    'readdress-family': ({ accountId, from }) => readdressFamily(accountId, from, new Date()),
  },
}
