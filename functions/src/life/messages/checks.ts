import { listed, unindexed, type Checks, type Finding, type Snapshot } from '#platform/checks'
import { outboxKey, type OutboxEntry } from '#platform/outbox'
import type { Item } from '#platform/table'
import type { Announcement } from './store'

/** Never repaired: a wrong position would mail someone twice, and the outcomes are recorded nowhere else. */
function* announcements(club: Snapshot): Iterable<Finding> {
  for (const about of club.all<Announcement>('announcement')) {
    const { position, total, status, taskId } = about
    const outcomes = about.sent + about.skipped + about.refused
    if (position !== outcomes) yield { about, problem: `stands at ${position}, and counts ${outcomes} outcomes` }
    if (position > total || (status === 'sent' && position < total))
      yield { about, problem: `is ${status} at ${position} of ${total}` }
    if ((status === 'sending' || status === 'waiting') && !club.at<OutboxEntry>(outboxKey(taskId ?? ''))?.task)
      yield { about, problem: `is ${status} with no task: resume or stop it from its screen` }
  }
}

export const checks: Checks = {
  entities: {
    announcement: (item: Announcement & Item) => listed('ANNOUNCEMENTS', item.id, item),
    ...unindexed('announcement-batch'),
  },
  checks: { announcements },
}
