import { seasonName } from '../../platform/season'

/** Where a licence stands for one season. Only a valid one makes its holder a licensee. */
export const LICENCE_STATES = { valid: 'valide', pending: 'non finalisée', cancelled: 'annulée' } as const
export type LicenceState = keyof typeof LICENCE_STATES

/** By the year in which the season begins. A bare number has none. */
export type LicenceSeasons = Record<string, LicenceState>

export const LICENCE_STATUSES = {
  valid: 'Licence active',
  pending: 'Licence non finalisée',
  cancelled: 'Licence annulée',
  upcoming: 'Licence à venir',
  expired: 'Licence expirée',
  unconfirmed: 'Licence à confirmer',
} as const
export type LicenceStatus = keyof typeof LICENCE_STATUSES

/** The season's own state, or else what the other seasons tell. */
export function statusIn(season: number, seasons: LicenceSeasons = {}): LicenceStatus {
  const state = seasons[season]
  if (state) return state
  const valid = Object.keys(seasons).filter((each) => seasons[each] === 'valid')
  if (valid.some((each) => Number(each) > season)) return 'upcoming'
  return valid.length > 0 ? 'expired' : 'unconfirmed'
}

/** `2027-2028 : non finalisée, 2026-2027 : valide` */
export const describeSeasons = (seasons: LicenceSeasons = {}, latest = Infinity): string =>
  Object.entries(seasons)
    .reverse()
    .slice(0, latest)
    .map(([season, state]) => `${seasonName(Number(season))} : ${LICENCE_STATES[state]}`)
    .join(', ')
