import type { FeatureTasks } from '#platform/outbox'
import { parisDate } from '#shared/platform/format'
import { reassign } from './openings'
import { getKeyholders } from './store'
import { warnOfUnopened } from './warnings'

declare module '#platform/outbox' {
  interface Tasks {
    'warn-of-unopened': { day: string }
    'free-openings': { memberId: string }
  }
}

async function freeOpenings(memberId: string): Promise<void> {
  // The key may have been handed to them again in the meantime.
  if (!(await getKeyholders()).memberIds.includes(memberId))
    await reassign(memberId, undefined, new Date().toISOString())
}

export const tasks: FeatureTasks = {
  runners: {
    'warn-of-unopened': ({ day }) => warnOfUnopened(day, new Date()),
    'free-openings': ({ memberId }) => freeOpenings(memberId),
  },
  scheduled: (now) => [{ occasion: parisDate(now), task: { kind: 'warn-of-unopened', day: parisDate(now) } }],
}
