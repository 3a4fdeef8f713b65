import { memberKey, type Member } from '#people/public'
import { byId } from '#platform/lists'
import { getMany, type Item, type Key } from '#platform/table'
import type { MemberLicence } from '#shared/season/licences/licences'
import { isVoid, lookAlikes } from './matching'
import { fromRoster, type Licensee, type RosterState, type StoredLicence } from './model'
import { getRoster, heldNumbers, licenceKey, STATE_KEY } from './store'

export type Standing = Member & MemberLicence & { candidates: Licensee[] }

/**
 * Each member with their licence. One who has none is looked up in the roster at once, so that someone who has
 * just been enrolled need not wait for the next matching.
 */
export async function withLicences(
  members: Member[],
  stored: Map<string, StoredLicence>,
  state: RosterState,
): Promise<Standing[]> {
  const licenceOf = (member: Member): StoredLicence | null => {
    const licence = stored.get(member.id)
    return licence && !isVoid(licence, member) ? licence : null
  }
  const seekers = members.filter((member) => !licenceOf(member))
  const roster = seekers.length > 0 ? await getRoster(state) : undefined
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
    const found = roster && only ? fromRoster(only, roster.fetchedAt) : licence
    return { ...member, licence: found, hasNamesake, candidates: hasNamesake ? candidates : [] }
  })
}

export const familyKeys = (memberIds: string[]): Key[] => [
  STATE_KEY,
  ...memberIds.map(memberKey),
  ...memberIds.map(licenceKey),
]

/** In one read, for a family whose licences are all stored. A caller who has read `familyKeys` passes their items. */
export async function familyLicences(memberIds: string[], read?: Item[]): Promise<Standing[]> {
  const items = read ?? (await getMany<Item>(familyKeys(memberIds)))
  const all = <Value>(wanted: string): Value[] => items.filter(({ entity }) => entity === wanted) as Value[]
  const members = byId(all<Member>('member'))
  return withLicences(
    memberIds.flatMap((id) => members.get(id) ?? []),
    new Map(all<StoredLicence>('licence').map((licence) => [licence.memberId, licence])),
    all<RosterState>('ffbad-state')[0] ?? {},
  )
}
