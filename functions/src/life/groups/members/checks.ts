import { namesMember, ownedByMembers } from '#people/public'
import { unindexed, type Checks, type Finding, type Snapshot } from '#platform/checks'
import { groupsIn, SETTINGS_KEY, type StoredSettings } from '#platform/settings'
import { placesIn } from './joining'
import { everyoneIn, formerIds, openSeasons, type Roster } from './rosters'

function* groups(club: Snapshot): Iterable<Finding> {
  const all = groupsIn(club.at<StoredSettings>(SETTINGS_KEY))
  for (const id of all.flatMap(({ coachIds }) => coachIds)) yield* namesMember(club, SETTINGS_KEY, id)

  for (const about of club.all<Roster>('group-roster')) {
    const { groupId, season, confirmed, waiting } = about
    const everyone = everyoneIn(about)
    for (const id of [...everyone, ...formerIds(about)]) yield* namesMember(club, about, id)
    if (new Set(everyone).size < everyone.length) yield { about, problem: 'lists someone twice' }
    if (!openSeasons(club.now).includes(season)) continue
    const group = all.find(({ id }) => id === groupId)
    const places = group ? placesIn(group, season) : 0
    if (confirmed.length > places) yield { about, problem: `has ${confirmed.length} members, for ${places} places` }
    const forms = club
      .where<{ groupId: string; season: number; seatedAt?: string }>('preinscription', 'groupId', groupId)
      .filter((form) => form.season === season && !form.seatedAt)
    if (waiting.length > 0 && confirmed.length + forms.length < places)
      yield { about, problem: 'has a queue, and a free place' }
  }
}

export const checks: Checks = {
  entities: unindexed('group-roster', 'absences'),
  checks: { groups, absences: ownedByMembers('absences') },
}
