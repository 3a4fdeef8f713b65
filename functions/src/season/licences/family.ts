import { memberKey, type Member } from '#people/public'
import { byId } from '#platform/lists'
import { getMany, type Item, type Key } from '#platform/table'
import { seasonAt } from '#shared/platform/season'
import type { MemberLicence } from '#shared/season/licences/licences'
import { isVoid, lookAlikes } from './matching'
import { fromRoster, seasonsAfterRoster, toLicence, type Licensee, type RosterState, type StoredLicence } from './model'
import { getRoster, heldNumbers, licenceKey, STATE_KEY } from './store'

export type Standing = Member & MemberLicence & { candidates: Licensee[] }

/**
 * Each member with their licence. One who has none, or a bare number, is looked up in the roster at once, so that
 * someone who has just been enrolled need not wait for the next matching.
 */
export async function withLicences(
  members: Member[],
  stored: Map<string, StoredLicence>,
  state: RosterState,
  now: Date,
): Promise<Standing[]> {
  const licenceOf = (member: Member): StoredLicence | null => {
    const licence = stored.get(member.id)
    return licence && !isVoid(licence, member) ? licence : null
  }
  const seekers = members.filter((member) => !licenceOf(member))
  const isUnheard = ({ source, seasons }: StoredLicence): boolean =>
    source !== 'ffbad' && !seasons?.[seasonAt(state.fetchedAt ?? now)]
  const roster = seekers.length > 0 || [...stored.values()].some(isUnheard) ? await getRoster(state) : undefined
  const active = new Set(roster?.licensees.flatMap(({ number, isActive }) => (isActive ? number : [])))
  const confirmed = (licence: StoredLicence): StoredLicence =>
    roster && isUnheard(licence) && active.has(licence.number)
      ? { ...licence, seasons: seasonsAfterRoster(true, roster.fetchedAt, licence.seasons) }
      : licence
  const birthDates = new Set(seekers.map(({ birthDate }) => birthDate))
  const candidatesOf = lookAlikes(roster?.licensees.filter(({ birthDate }) => birthDates.has(birthDate)) ?? [])
  const held = await heldNumbers(seekers.flatMap(candidatesOf).map(({ number }) => number))
  // Until it is matched, a roster may hold namesakes that nobody has noticed.
  const isMatched = state.matched === roster?.fetchedAt
  const contested = new Set(Object.values(state.namesakes ?? {}).flat())

  return members.map((member) => {
    const licence = licenceOf(member)
    const candidates = licence ? [] : candidatesOf(member).filter(({ number }) => !held.has(number))
    const hasNamesake = candidates.length > 1 || candidates.some(({ number }) => contested.has(number))
    const [only] = hasNamesake || !isMatched ? [] : candidates
    const found = roster && only ? fromRoster(only, roster.fetchedAt) : licence && confirmed(licence)
    return {
      ...member,
      licence: found && toLicence(found, now),
      hasNamesake,
      candidates: hasNamesake ? candidates : [],
    }
  })
}

export const familyKeys = (memberIds: string[]): Key[] => [
  STATE_KEY,
  ...memberIds.map(memberKey),
  ...memberIds.map(licenceKey),
]

/** In one read, for a family whose licences are all stored. A caller who has read `familyKeys` passes their items. */
export async function familyLicences(memberIds: string[], now: Date, read?: Item[]): Promise<Standing[]> {
  const items = read ?? (await getMany<Item>(familyKeys(memberIds)))
  const all = <Value>(wanted: string): Value[] => items.filter(({ entity }) => entity === wanted) as Value[]
  const members = byId(all<Member>('member'))
  return withLicences(
    memberIds.flatMap((id) => members.get(id) ?? []),
    new Map(all<StoredLicence>('licence').map((licence) => [licence.memberId, licence])),
    all<RosterState>('ffbad-state')[0] ?? {},
    now,
  )
}
