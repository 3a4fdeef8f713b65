import { isPresent, namesMember } from '#people/public'
import { leftTo, unindexed, type Checks, type Finding, type Snapshot } from '#platform/checks'
import { hasEnded, type ClubEvent } from '../../events/model'
import { teamItem, teamKey } from '../store'
import { rosterKey, type Roster } from './rosters'
import { namedIn } from './store'

function* rosters(club: Snapshot): Iterable<Finding> {
  for (const about of club.all<Roster>('team-roster')) {
    const { teamId, captainId, memberIds } = about
    if (!club.at(teamKey(teamId))) yield { about, problem: 'has no team' }
    if (captainId && !memberIds.includes(captainId)) yield { about, problem: `lacks its captain, ${captainId}` }
    for (const id of memberIds) yield* namesMember(club, about, id)
  }
}

function* lineups(club: Snapshot): Iterable<Finding> {
  for (const about of club.all<ClubEvent>('event'))
    for (const lineup of about.lineups ?? []) {
      const { teamId } = lineup
      const tidy = leftTo(club, { kind: 'tidy-lineups', teamId })
      if (!club.at(teamKey(teamId))) {
        yield { about, problem: `is played by ${teamId}, which does not exist`, ...tidy }
        continue
      }
      const players = club.at<Roster>(rosterKey(teamId))?.memberIds ?? []
      for (const id of new Set(namedIn(lineup))) {
        yield* namesMember(club, about, id)
        if (isPresent(club, id) && !players.includes(id) && !hasEnded(about, club.now))
          yield { about, problem: `lines up ${id}, who is not in ${teamId}`, ...tidy }
      }
    }
}

export const checks: Checks = {
  entities: { team: teamItem, ...unindexed('team-roster') },
  checks: { rosters, lineups },
}
