import { seasonAt } from '#shared/platform/season'
import type { Licence, Rankings, RosterFailure } from '#shared/season/licences/licences'
import { statusIn, type LicenceSeasons } from '#shared/season/licences/states'

/** One record of the federation's roster: only what matching and the screens need. */
export interface Licensee {
  number: string
  firstName: string
  lastName: string
  birthName?: string
  birthDate?: string
  category?: string
  isActive: boolean
  rankings: Rankings
}

export interface Roster {
  fetchedAt: string
  licensees: Licensee[]
}

/** Small, so that it is read with every licence; the roster itself is not. */
export interface RosterState {
  fetchedAt?: string
  count?: number
  /** The `fetchedAt` of the last roster matched to the members. */
  matched?: string
  /** By member id, the numbers that matching would not choose between. */
  namesakes?: Record<string, string[]>
  failure?: { reason: RosterFailure; at: string }
}

export interface NewLicence extends Omit<Licence, 'seasons' | 'status' | 'isActive'> {
  seasons?: LicenceSeasons
  /** On a licence found by name: the member's identity then. It is void under any other. */
  matchedAs?: string
}

export interface StoredLicence extends NewLicence {
  memberId: string
  version: number
}

/** A roster speaks for the season in which it was fetched, and can only withdraw a licence that was valid in it. */
export function seasonsAfterRoster(isActive: boolean, fetchedAt: string, known: LicenceSeasons = {}): LicenceSeasons {
  const season = seasonAt(fetchedAt)
  if (isActive) return { ...known, [season]: 'valid' }
  return known[season] === 'valid' ? { ...known, [season]: 'cancelled' } : known
}

export function fromRoster(licensee: Licensee, asOf: string, known?: LicenceSeasons): NewLicence {
  const { number, rankings, category, isActive } = licensee
  return { number, rankings, category, seasons: seasonsAfterRoster(isActive, asOf, known), source: 'ffbad', asOf }
}

/** Worked out at each reading, so that a licence lapses with no write. */
export function toLicence({ seasons = {}, ...licence }: NewLicence, now: Date): Licence {
  const status = statusIn(seasonAt(now), seasons)
  return { ...licence, seasons, status, isActive: status === 'valid' }
}
