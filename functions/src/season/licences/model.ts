import type { Licence, Rankings, RosterFailure } from '#shared/season/licences/licences'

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

export interface NewLicence extends Licence {
  /** On a licence found by name: the member's identity then. It is void under any other. */
  matchedAs?: string
}

export interface StoredLicence extends NewLicence {
  memberId: string
  version: number
}

export function fromRoster({ number, rankings, category, isActive }: Licensee, asOf: string): Licence {
  return { number, rankings, category, isActive, source: 'ffbad', asOf }
}
