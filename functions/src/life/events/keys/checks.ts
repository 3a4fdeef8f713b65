import { isPresent, namesMember } from '#people/public'
import { leftTo, unindexed, type Checks, type Finding, type Snapshot } from '#platform/checks'
import { hasEnded, type ClubEvent } from '../model'
import type { Keyholders } from './store'

function* openings(club: Snapshot): Iterable<Finding> {
  const [holders] = club.all<Keyholders>('keyholders')
  if (holders) for (const id of holders.memberIds) yield* namesMember(club, holders, id)

  for (const about of club.all<ClubEvent>('event')) {
    const memberId = about.openerId
    if (!memberId) continue
    yield* namesMember(club, about, memberId)
    if (isPresent(club, memberId) && !hasEnded(about, club.now) && !holders?.memberIds.includes(memberId))
      yield {
        about,
        problem: `is opened by ${memberId}, who has no key`,
        ...leftTo(club, { kind: 'free-openings', memberId }),
      }
  }
}

export const checks: Checks = { entities: unindexed('keyholders', 'opening-warning'), checks: { openings } }
