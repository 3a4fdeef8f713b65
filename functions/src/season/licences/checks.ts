import { ownedByMembers } from '#people/public'
import { asRead, keyOf, mend, unchanged, unindexed, type Checks, type Finding, type Snapshot } from '#platform/checks'
import { insert, remove } from '#platform/writes'
import type { RosterState, StoredLicence } from './model'
import { holderItem, licenceKey, numberKey, ROSTER_KEY, STATE_KEY, type Holder } from './store'

function* numbers(club: Snapshot): Iterable<Finding> {
  for (const about of club.all<StoredLicence>('licence')) {
    const holderId = club.at<Holder>(numberKey(about.number))?.memberId
    if (!holderId)
      yield { about, problem: 'does not hold its number', repair: [insert(holderItem(about)), unchanged(about, about)] }
    else if (holderId !== about.memberId) yield { about, problem: `has a number that ${holderId} holds` }
  }
  for (const about of club.all<Holder>('licence-number')) {
    const key = licenceKey(about.memberId)
    const licence = club.at<StoredLicence>(key)
    if (licence?.number === about.number) continue
    const repair = [remove(keyOf(about), asRead(about)), unchanged(key, licence)]
    yield { about, problem: `is held for ${about.memberId}, whose licence it is not`, repair }
  }
}

/** Its `count` is as fetched: an erasure since has taken someone out of the roster. */
function* federation(club: Snapshot): Iterable<Finding> {
  const about = club.at<RosterState>(STATE_KEY)
  const roster = club.at<{ fetchedAt: string }>(ROSTER_KEY)
  if (!about || about.fetchedAt === roster?.fetchedAt) return
  const repair = [mend(about, { fetchedAt: roster?.fetchedAt }), unchanged(ROSTER_KEY, roster)]
  yield { about, problem: 'does not name the stored roster', repair }
}

export const checks: Checks = {
  entities: { 'licence-number': holderItem, ...unindexed('licence', 'ffbad-roster', 'ffbad-state') },
  checks: { licences: ownedByMembers('licence'), 'licence-numbers': numbers, federation },
}
