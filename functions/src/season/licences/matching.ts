import type { Member } from '#people/public'
import { digest } from '#platform/ids'
import { squash } from '#shared/platform/format'
import { seasonAt } from '#shared/platform/season'
import {
  fromRoster,
  seasonsAfterRoster,
  type Licensee,
  type NewLicence,
  type Roster,
  type StoredLicence,
} from './model'

type Named = Pick<Member, 'id' | 'firstName' | 'lastName' | 'birthDate' | 'isVouchedFor'>

const identity = (firstName: string, lastName: string, birthDate: string): string =>
  [squash(firstName), squash(lastName), birthDate].join('|')

export const identityOf = ({ firstName, lastName, birthDate = '' }: Named): string =>
  digest(identity(firstName, lastName, birthDate))

/** Otherwise anyone could borrow a licensee's name until the next matching, and keep their licence. */
export const isVoid = (licence: StoredLicence, member: Named): boolean =>
  licence.matchedAs !== undefined && licence.matchedAs !== identityOf(member)

/**
 * Gives the licensees who have a member's birth date, first name, and last name or birth name. A family can type any
 * name, so there are none for a member whom the club has not vouched for.
 */
export function lookAlikes(licensees: Licensee[]): (member: Named) => Licensee[] {
  const index = new Map<string, Set<Licensee>>()
  for (const licensee of licensees) {
    const { firstName, lastName, birthName, birthDate } = licensee
    for (const name of [lastName, birthName]) {
      if (!name || !birthDate) continue
      const key = identity(firstName, name, birthDate)
      index.set(key, (index.get(key) ?? new Set<Licensee>()).add(licensee))
    }
  }
  return ({ firstName, lastName, birthDate = '', isVouchedFor }) =>
    isVouchedFor ? [...(index.get(identity(firstName, lastName, birthDate)) ?? [])] : []
}

/** What a roster changes in a licence, found by its number. Whichever of the two is more recent wins. */
function refreshed(stored: StoredLicence, licensee: Licensee | undefined, fetchedAt: string): NewLicence | undefined {
  if (stored.asOf >= fetchedAt) return undefined
  if (licensee) return { ...fromRoster(licensee, fetchedAt, stored.seasons), matchedAs: stored.matchedAs }
  // One that the roster has not yet listed this season is not withdrawn: a file may have brought it first.
  const season = seasonAt(fetchedAt)
  const isDropped =
    stored.source === 'ffbad' && seasonAt(stored.asOf) === season && stored.seasons?.[season] === 'valid'
  return isDropped ? { ...stored, seasons: seasonsAfterRoster(false, fetchedAt, stored.seasons) } : undefined
}

export interface Matches {
  /** By member id, the licences to write. */
  changes: Map<string, NewLicence>
  namesakes: Record<string, string[]>
}

/** By number, or else by name and birth date where exactly one member and one free licence fit each other. */
export function match(members: Named[], stored: Map<string, StoredLicence>, roster: Roster): Matches {
  const free = new Map(roster.licensees.map((licensee) => [licensee.number, licensee]))
  const matches: Matches = { changes: new Map(), namesakes: {} }
  for (const [memberId, licence] of stored) {
    const change = refreshed(licence, free.get(licence.number), roster.fetchedAt)
    if (change) matches.changes.set(memberId, change)
    free.delete(licence.number)
  }

  const candidatesOf = lookAlikes([...free.values()])
  const seekers = members.filter(({ id }) => !stored.has(id)).map((member) => [member, candidatesOf(member)] as const)
  const claims = new Map<Licensee, number>()
  for (const licensee of seekers.flatMap(([, candidates]) => candidates))
    claims.set(licensee, (claims.get(licensee) ?? 0) + 1)

  for (const [member, candidates] of seekers) {
    const [first] = candidates
    if (!first) continue
    if (candidates.length === 1 && claims.get(first) === 1)
      matches.changes.set(member.id, { ...fromRoster(first, roster.fetchedAt), matchedAs: identityOf(member) })
    else matches.namesakes[member.id] = candidates.map(({ number }) => number)
  }
  return matches
}
