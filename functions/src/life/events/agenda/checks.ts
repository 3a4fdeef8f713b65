import { accountKey } from '#people/public'
import { unchanged, unindexed, type Checks, type Finding, type Snapshot } from '#platform/checks'
import { removeFeed, type Feed } from './store'

function* feeds(club: Snapshot): Iterable<Finding> {
  for (const about of club.all<Feed>('calendar-feed')) {
    const key = accountKey(about.accountId)
    if (club.at(key)) continue
    const pending = club.awaits({ kind: 'purge-member' }) ? 'purge-member' : undefined
    yield {
      about,
      problem: 'has no account',
      pending,
      repair: [removeFeed(about.accountId), unchanged(key, undefined)],
    }
  }
}

export const checks: Checks = { entities: unindexed('calendar-feed', 'reminder'), checks: { feeds } }
